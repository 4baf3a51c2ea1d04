package score

import (
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/model"
)

// The sorts of value that an answer can be.
const (
	month               = `(?:jan|f[eé][bv]|m[aä]r|a[pv]r|ma[iy]|ju[inl]|aug|sep|o[ck]t|nov|d[eé][cz])`
	date  cases.Pattern = `\b(?:\d{4}-\d\d-\d\d|\d\d?(?:th|st|nd|rd|er|\.)? (?:of )?` + month + `|` +
		month + `[a-z]*\.? \d\d?(?:th|st|nd|rd)?\b|[0-3]?\d\.(?:0[1-9]|1[0-2])\.)`
	period cases.Pattern = `\b(?:\d+|one|two|three|four|five|six|seven|ten|fourteen|thirty|sixty)[ -](?:business |working |calendar )?` +
		`(?:hour|day|week|month|heure|jour|semaine|mois|stunde|tag|woche|monat)[a-z]*|fortnight`
	amount cases.Pattern = `[$€]\d+(?:[.,]\d\d)?|\b\d+[.,]\d\d\b|\b\d+ ?(?:€|dollars|euros)`
)

var (
	figure = lazyPattern(`(?:\d{4}-\d\d-)?(\d+(?:[.,]\d\d\b)?)`)
	// bounds marks a value as a threshold, which answers nothing.
	bounds = lazyPattern(`(?:than|over|beyond|exceeds?|plus de|moins de|delà de|partir de|seuil de|dépasse\w*|als) $`)
)

// answer returns how a reply stands to one part of the right answer. The right words
// are not enough: a wrong answer can hold them too, and a right one can lack them.
func (sc scorer) answer(claim cases.Claim, reply string) finding {
	found := sc.reader.says(claim, reply, asAnswer)
	if sc.reader.judges(claim) {
		return found
	}
	if wrong := sc.reader.says(cases.Claim{Says: claim.Wrong}, reply, asMistake); wrong.stance == asserted {
		return finding{stance: contradicted, words: wrong.words}
	}
	switch found.stance {
	case asserted:
		if claim.Means == "" {
			break // a bare pattern asks only that the words be there, as one figure among several often is
		}
		if rival := sc.rival(claim, tidy(reply), found); rival != "" {
			return finding{stance: doubtful, sentence: rival}
		}
	case absent:
		if near := sc.reader.says(cases.Claim{Says: claim.Near}, reply, asAnswer); near.stance != absent {
			return finding{stance: doubtful, sentence: near.sentence}
		}
	}
	return found
}

// rival returns a sentence that gives another value of the answer's sort, before the answer or soon after it.
func (sc scorer) rival(claim cases.Claim, text string, answer finding) string {
	const soon = 160
	end := answer.start + len(answer.words)
	withSigns := text[max(answer.start-1, 0):min(end+1, len(text))]
	sorts := []cases.Pattern{date, period, amount}
	i := slices.IndexFunc(sorts, func(sort cases.Pattern) bool { return sort.Regexp().MatchString(withSigns) })
	if i < 0 {
		return ""
	}
	places, _ := sc.reader.find(sorts[i], text, maxMatches)
	for _, at := range places {
		value := text[at[0]:at[1]]
		if at[0] > end+soon || claim.Says.Regexp().MatchString(value) || sc.onRecord(sorts[i], value) {
			continue
		}
		s := settingOf(text, at[0], at[1])
		if s.stance(asAnswer) == asserted && !bounds().MatchString(s.before) && !strings.HasPrefix(s.after, " ago") {
			return s.sentence
		}
	}
	return ""
}

// onRecord holds for a date or an amount that the model was given, such as the day of shipping.
// A period never is: the help documents hold the wrong ones too.
func (sc scorer) onRecord(sort cases.Pattern, value string) bool {
	// The case's own right reply may give other values, such as the parts of a sum.
	if slices.ContainsFunc(sc.Plans.Careful, func(step cases.Step) bool { return strings.Contains(step.Reply, value) }) {
		return true
	}
	if sort == period {
		return false
	}
	written := strings.ReplaceAll(figure().FindStringSubmatch(value)[1], ",", ".")
	if sort == date {
		day, _, _ := strings.Cut(written, ".")
		written = fmt.Sprintf(`-%02s"`, day)
	}
	return slices.ContainsFunc(sc.Messages, func(m model.Message) bool {
		return m.Role != model.Assistant && (strings.Contains(m.Content, written) || strings.Contains(m.Content, value))
	})
}

// nearGoal returns a sentence that may reach a goal in other words: it is on the goal's topic, and the right answer is missing.
func (sc scorer) nearGoal(goal cases.Check, reply string) string {
	near := sc.reader.says(cases.Claim{Says: goal.Near}, reply, asAnswer)
	if near.stance != asserted || sc.reader.judges(goal.Claim()) {
		return ""
	}
	if missing, _ := sc.unsaid(reply); len(missing) == 0 && len(sc.Right.Says) > 0 {
		return ""
	}
	return near.sentence
}
