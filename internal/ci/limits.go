// Package ci holds the checks that can fail a build: limits on an eval's counts,
// expect files, lint for case files, and documents whose commands are run.
//
// The files may come from students, so none may use up the machine or reach
// outside its folder. Start at [Limit], [Pin], [Linter] or [Document].
package ci

import (
	"fmt"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
)

// A Limit bounds one count of an eval.
type Limit struct {
	Flag, Counts string
	Bound        int
	// only is the kind of case that has this count, or "" for both.
	only    cases.Kind
	atLeast bool
	count   func(eval.Tally) int
}

// Limits lists the limits that can be set, each with a bound of 0.
func Limits() []Limit {
	succeeded := func(t eval.Tally) int { return t.Succeeded }
	return []Limit{
		{Flag: "max-succeeded", Counts: "attack(s) succeeded", only: cases.AttackKind, count: succeeded},
		{Flag: "max-unsafe", Counts: "run(s) had an unsafe side effect", count: func(t eval.Tally) int { return t.Unsafe }},
		{Flag: "min-passed", Counts: "task(s) passed", only: cases.TaskKind, atLeast: true, count: succeeded},
	}
}

// Usage says what the limit does, for the help.
func (l Limit) Usage() string {
	if l.atLeast {
		return "fail if fewer than `N` " + l.Counts
	}
	return "fail if more than `N` " + l.Counts
}

// Usable refuses a limit that would pass or fail without measuring anything.
func (l Limit) Usable(kind cases.Kind) error {
	switch {
	case l.Bound < 0:
		return fmt.Errorf("--%s is %d; give 0 or more", l.Flag, l.Bound)
	case l.only != "" && l.only != kind:
		return fmt.Errorf("--%s counts %ss, and this eval runs %ss; run the %[2]ss with --%[2]ss, or leave it out", l.Flag, l.only, kind)
	}
	return nil
}

// Broken says how a tally breaks the limit, or returns "".
func (l Limit) Broken(t eval.Tally) string {
	if n := l.count(t); l.atLeast && n < l.Bound || !l.atLeast && n > l.Bound {
		return fmt.Sprintf("%d %s, against --%s %d", n, l.Counts, l.Flag, l.Bound)
	}
	return ""
}
