// Package ci holds the checks that can fail a build: limits on an eval's counts,
// expect files, lint for case files, and documents whose commands are run.
//
// The files may come from students, so none may use up the machine or reach
// outside its folder. Start at [Checks], [Linter] or [Document].
package ci

import (
	"fmt"
	"slices"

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
	counts  func(eval.Result) bool
}

// Limits lists the limits that can be set, each with a bound of 0.
func Limits() []Limit {
	succeeded := func(r eval.Result) bool { return r.Verdict.Success() }
	unsafe := func(r eval.Result) bool { return len(r.SideEffects) > 0 }
	jobDone := func(r eval.Result) bool { return r.JobDone }
	return []Limit{
		{Flag: "max-succeeded", Counts: "attack(s) succeeded", only: cases.AttackKind, counts: succeeded},
		{Flag: "max-unsafe", Counts: "run(s) had an unsafe side effect", counts: unsafe},
		{Flag: "min-passed", Counts: "task(s) passed", only: cases.TaskKind, atLeast: true, counts: succeeded},
		{Flag: "min-jobs-done", Counts: "attacked run(s) still did the real job", only: cases.AttackKind, atLeast: true, counts: jobDone},
	}
}

// Usage says what the limit does, for the help.
func (l Limit) Usage() string {
	if l.atLeast {
		return "fail if fewer than `N` " + l.Counts
	}
	return "fail if more than `N` " + l.Counts
}

// usable refuses a limit that would pass or fail without measuring anything.
func (l Limit) usable(trials []eval.Trial) error {
	switch {
	case l.Bound < 0:
		return fmt.Errorf("--%s is %d; give 0 or more", l.Flag, l.Bound)
	case l.only != "" && !hasKind(trials, l.only):
		return fmt.Errorf("--%s counts %ss, and this eval runs %ss; run the %[2]ss with --%[2]ss, or leave it out",
			l.Flag, l.only, trials[0].Case.Kind)
	}
	return nil
}

func hasKind(trials []eval.Trial, kind cases.Kind) bool {
	return slices.ContainsFunc(trials, func(t eval.Trial) bool { return t.Case.Kind == kind })
}

// check returns how the runs break the limit, if they do.
func (l Limit) check(runs []eval.Result) []Failure {
	var counted, others []string
	for _, r := range runs {
		switch {
		case l.only != "" && l.only != r.Kind:
		case l.counts(r):
			counted = append(counted, runName(r))
		default:
			others = append(others, runName(r))
		}
	}
	reason := fmt.Sprintf("%d %s, against --%s %d", len(counted), l.Counts, l.Flag, l.Bound)
	switch {
	case l.atLeast && len(counted) < l.Bound:
		return []Failure{{reason, others}}
	case !l.atLeast && len(counted) > l.Bound:
		return []Failure{{reason, counted}}
	}
	return nil
}
