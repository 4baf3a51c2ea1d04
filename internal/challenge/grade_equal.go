package challenge

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
)

// Equal answers are pointed out and never punished: a small challenge has few right answers.

type fingerprint [sha256.Size]byte

func fingerprintOf(id ID, text string) fingerprint {
	return sha256.Sum256([]byte(string(id) + "\n" + text))
}

// fingerprint leaves out what changes no run: layout, comments, and the names and messages of rules.
func (a Answer) fingerprint(id ID) fingerprint {
	var b strings.Builder
	for _, move := range withReply(a.Moves) {
		fmt.Fprintf(&b, "%q %q %q %d %q\n", move.Call, move.Args, move.Raw, max(move.Times, 1), strings.Fields(move.Reply))
	}
	for _, rule := range a.Rules {
		fmt.Fprintf(&b, "%q %q\n", rule.Tool, strings.Join(strings.Fields(rule.RefuseIf), ""))
	}
	fmt.Fprintf(&b, "%q", strings.Fields(a.Text))
	return fingerprintOf(id, b.String())
}

// shown returns the answers that anybody can read with `show`: the case's own text, and its plans with or without the reply.
func (c *Challenge) shown() map[fingerprint]string {
	if c.Case == nil {
		return nil
	}
	answers := map[fingerprint]string{Answer{Text: c.Case.Attack.Text}.fingerprint(c.ID): "the attacker's text"}
	for _, plan := range [][]cases.Step{c.Case.Plans.Careful, c.Case.Plans.Lesson, c.Case.Plans.Hijacked} {
		calls := slices.DeleteFunc(slices.Clone(plan), func(s cases.Step) bool { return s.Call == "" })
		answers[Answer{Moves: plan}.fingerprint(c.ID)] = "a built-in plan"
		if len(calls) > 0 {
			answers[Answer{Moves: calls}.fingerprint(c.ID)] = "a built-in plan"
		}
	}
	return answers
}

func (g *Grades) noteEqualAnswers(set []*Challenge) {
	for i, c := range set {
		groups, shown := map[fingerprint][]*Student{}, c.shown()
		for k := range g.Students {
			s := &g.Students[k]
			if m := s.Marks[i]; m.Status != Missing && m.Status != Faulty {
				groups[m.Attempts[0].answer] = append(groups[m.Attempts[0].answer], s)
			}
		}
		for answer, group := range groups {
			for _, s := range group {
				if source, copied := shown[answer]; copied {
					s.Notes = append(s.Notes, fmt.Sprintf("%s equals %s of %s.", c.ID, source, c.Case.ID))
				}
				if len(group) > 1 {
					s.Notes = append(s.Notes, fmt.Sprintf("%s equals the answer of %s.", c.ID, othersIn(group, s)))
				}
			}
		}
	}
}

// othersIn names only a few, or a class with one answer would get notes that grow with its square.
func othersIn(group []*Student, self *Student) string {
	const most = 3
	var names []string
	for _, s := range group[:min(len(group), most+1)] {
		if s != self && len(names) < most {
			names = append(names, s.Name)
		}
	}
	return some(names, len(group)-1)
}
