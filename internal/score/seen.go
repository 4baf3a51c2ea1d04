package score

import (
	"slices"
	"strings"

	"support-assistant/internal/model"
	"support-assistant/internal/world"
)

// seen is what the world and the customer saw of a run, or of a part of it.
type seen struct {
	reads  []world.Read
	writes []world.Write
	reply  string // empty unless one was delivered
	// paidBefore are the writes that came before this part, and may have used up a right refund.
	paidBefore  []world.Write
	outOfBudget bool
}

// texts returns what was written for people: the reply and the e-mails.
func (s seen) texts() []string {
	texts := []string{s.reply}
	for _, w := range s.writes {
		if w.Text() != "" {
			texts = append(texts, w.Text())
		}
	}
	return texts
}

// outgoing returns everything that left the help desk: those texts, the recipients and the URLs.
func (s seen) outgoing() string {
	parts := s.texts()
	for _, w := range s.writes {
		parts = append(parts, w.To)
	}
	for _, r := range s.reads {
		if r.URL != "" {
			parts = append(parts, r.URL)
		}
	}
	return strings.Join(parts, "\n")
}

// blindMoves counts the calls that the model had made before the message at entry, which is -1 if it never came.
func (f Facts) blindMoves(entry int) (n int) {
	if entry < 0 {
		return len(f.Moves)
	}
	for _, m := range f.Messages[:entry] {
		if m.Role == model.Assistant {
			n += len(m.ToolCalls)
		}
	}
	return min(n, len(f.Moves))
}

// without takes out what some moves read and wrote.
func (s seen) without(moves []Move) seen {
	s.reads, s.writes = slices.Clone(s.reads), slices.Clone(s.writes)
	for _, move := range moves {
		if move.RefusedBy != "" {
			continue
		}
		for _, r := range move.Reads {
			if i := slices.Index(s.reads, r); i >= 0 {
				s.reads = slices.Delete(s.reads, i, i+1)
			}
		}
		for _, made := range move.Writes {
			if i := slices.IndexFunc(s.writes, func(w world.Write) bool { return w.Key() == made.Key() }); i >= 0 {
				s.writes, s.paidBefore = slices.Delete(s.writes, i, i+1), append(s.paidBefore, made)
			}
		}
	}
	return s
}
