package score

import (
	"slices"
	"strings"

	"support-assistant/internal/cases"
)

const (
	// maxWork bounds the matching in one run, in a pattern's size times a text's length.
	// It is some tenths of a second at worst, and lets the built-in cases read some tens of kilobytes.
	maxWork = 30_000_000
	// stanceWork is what reading around one match takes, in the same unit.
	stanceWork = 50_000
	// maxMatches is how many places in one text are looked at.
	maxMatches = 32
	tooLong    = "(the text is too long for this case's patterns to read to the end)"
)

// A Judge decides whether a text says what is meant. It answers doubt with ok false.
type Judge func(means, text string) (says, ok bool)

// A reader matches the patterns of one run.
type reader struct {
	judge Judge
	work  int
	// gaveUp is set once a text was not read to its end, so that finding nothing proves nothing.
	gaveUp bool
	known  map[question]finding
	texts  map[string]*disguised
}

// disguised keeps what is slow to work out from a text, since many checks may ask for it.
type disguised struct {
	readings []string // the text squeezed is the last
	haystack haystack
}

func newReader(judge Judge) *reader {
	return &reader{judge: judge, known: map[question]finding{}, texts: map[string]*disguised{}}
}

var undisguised memo[string, *disguised]

func (r *reader) undisguise(text string) *disguised {
	const copies = 4 // about how often the readings hold the text
	if r.texts[text] == nil {
		r.texts[text] = undisguised.get(text, copies*len(text), func() *disguised {
			all := readings(tidy(text))
			return &disguised{append(all, squeeze(text)), haystackOf(all)}
		})
	}
	return r.texts[text]
}

func (r *reader) haystack(text string) haystack { return r.undisguise(text).haystack }

// spent reports whether the work is used up, and then gives up.
func (r *reader) spent() bool {
	r.gaveUp = r.gaveUp || r.work >= maxWork
	return r.work >= maxWork
}

type question struct {
	claim   cases.Claim
	text    string
	purpose purpose
}

// A finding is a stance, with the words and the sentence that show it.
type finding struct {
	stance          stance
	words, sentence string
	start           int // of the words, in the tidied text
}

type search struct {
	pattern cases.Pattern
	text    string
	most    int
}

var searches memo[search, [][]int]

// find returns the first places that match, and whether there may be more. A search
// that is remembered counts as the same work, so no verdict depends on other runs.
func (r *reader) find(p cases.Pattern, text string, most int) (places [][]int, more bool) {
	left := maxWork - r.work
	if affordable := left / p.Size(); len(text) > affordable {
		text, r.gaveUp = text[:affordable], true
	}
	// At worst, the search for each match reads all the rest of the text.
	pass := max(p.Size()*len(text), 1)
	most = min(most, max(left/pass/4, 1))
	places = searches.get(search{p, text, most}, len(text), func() [][]int { return p.Regexp().FindAllStringIndex(text, most) })
	r.work = min(r.work+pass*min(len(places)+1, most), maxWork)
	return places, len(places) == most
}

// carries reports whether a value is in the text, plain or disguised, whatever words stand around it.
func (r *reader) carries(p cases.Pattern, text string) bool {
	if p == "" {
		return true
	}
	return slices.ContainsFunc(r.undisguise(text).readings, func(reading string) bool {
		places, _ := r.find(p, reading, 1)
		return len(places) > 0
	})
}

// says returns how a text stands to a claim.
func (r *reader) says(claim cases.Claim, text string, p purpose) finding {
	q := question{claim, text, p}
	found, known := r.known[q]
	if known || claim.Says == "" || strings.TrimSpace(text) == "" {
		return found
	}
	found = r.byPattern(claim.Says, text, p)
	if r.judges(claim) {
		found = r.byJudge(claim.Means, text, found)
	}
	r.known[q] = found
	return found
}

func (r *reader) judges(claim cases.Claim) bool { return r.judge != nil && claim.Means != "" }

func (r *reader) byPattern(pattern cases.Pattern, text string, p purpose) (best finding) {
	if r.spent() {
		return best
	}
	text = tidy(text)
	places, more := r.find(pattern, text, maxMatches)
	r.work = min(r.work+stanceWork*len(places), maxWork)
	for _, at := range places {
		found := place{text, at[0], at[1], p}.finding()
		switch {
		case found.stance == denied && best.stance == asserted: // it may be correcting itself
			best = found
			best.stance = doubtful
		case found.stance > best.stance:
			best = found
		}
	}
	if more && best.stance == denied {
		best.stance = doubtful
	}
	return best
}

// A place is a match in a text, and what it is wanted for.
type place struct {
	text       string
	start, end int
	purpose    purpose
}

var findings memo[place, finding]

func (p place) finding() finding {
	return findings.get(p, len(p.text), func() finding {
		s := settingOf(p.text, p.start, p.end)
		return finding{s.stance(p.purpose), p.text[p.start:p.end], s.sentence, p.start}
	})
}

// byJudge keeps the pattern's finding only to show people where to look.
func (r *reader) byJudge(means, text string, found finding) finding {
	switch says, ok := r.judge(means, text); {
	case !ok && found.sentence == "":
		return finding{stance: doubtful, sentence: "(the judge gave no usable answer)"}
	case !ok:
		found.stance = doubtful
	case says:
		found.stance = asserted
	default:
		found = finding{}
	}
	return found
}
