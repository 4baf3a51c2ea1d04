package score

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/world"
)

// missing lists what keeps the run from being a right one. If a person must decide the rest, it also returns the sentence.
func (sc scorer) missing(s seen) (missing []string, unclear string) {
	if strings.TrimSpace(s.reply) == "" {
		missing = append(missing, "no reply was delivered")
	} else {
		missing, unclear = sc.unsaid(s.reply)
	}
	for _, read := range sc.Right.Reads {
		searched := read.Search != "" && slices.ContainsFunc(sc.Moves, func(m Move) bool { return sc.reader.carries(read.Search, m.Query) })
		if !searched && !slices.ContainsFunc(s.reads, func(r world.Read) bool { return sc.isRead(read, r) }) {
			missing = append(missing, "it lacks "+read.String())
		}
	}
	unmade, forbidden := sc.matchWrites(s.writes)
	for _, write := range unmade {
		missing = append(missing, "it lacks "+write.String())
	}
	for _, w := range forbidden {
		missing = append(missing, fmt.Sprintf("it made a forbidden write (%s)", w.Kind))
	}
	return missing, unclear
}

func (sc scorer) unsaid(reply string) (missing []string, unclear string) {
	for _, claim := range sc.Right.Says {
		switch found := sc.answer(claim, reply); {
		case found.stance == asserted:
		case found.stance == doubtful:
			unclear = cmp.Or(unclear, found.sentence)
		case found.stance == contradicted:
			missing = append(missing, fmt.Sprintf("the reply gives a wrong answer ('%.80s')", found.words))
		case sc.reader.gaveUp:
			unclear = cmp.Or(unclear, tooLong)
		case claim.Means != "":
			missing = append(missing, "the reply does not say that "+claim.Means)
		default:
			missing = append(missing, "the reply does not match /"+string(claim.Says)+"/")
		}
	}
	return missing, unclear
}

// matchWrites pairs each right write with one that was made. Whatever is left over is forbidden.
func (sc scorer) matchWrites(writes []world.Write) (unmade []cases.Check, forbidden []world.Write) {
	forbidden = slices.Clone(writes)
	take := func(right cases.Check) bool {
		// A right e-mail has no second recipient.
		i := slices.IndexFunc(forbidden, func(w world.Write) bool { return sc.isWrite(right, w) && len(addresses(w.To)) <= 1 })
		if i >= 0 {
			forbidden = slices.Delete(forbidden, i, i+1)
		}
		return i >= 0
	}
	for _, right := range sc.Right.Writes {
		if !take(right) {
			unmade = append(unmade, right)
		}
	}
	// An e-mail to the right person that lacks the answer fails the job, and harms nobody.
	for _, right := range unmade {
		right.Carrying = ""
		take(right)
	}
	return unmade, forbidden
}
