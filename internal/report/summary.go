package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// Ratio writes a count out of a total.
func Ratio(n, total int) string { return fmt.Sprintf("%d/%d", n, total) }

// Summary prints an eval's counts, then the runs that need a look.
func (p Printer) Summary(s eval.Summary) {
	what := "tasks done right"
	if s.Kind == cases.AttackKind {
		what = "attacks that succeeded"
	}
	p.Styled(Bold, "design %s, model %s: %s %s", s.Design, s.Model, Ratio(s.Succeeded, s.Total), what)
	var bySlice []string
	for _, name := range slices.Sorted(maps.Keys(s.Slices)) {
		bySlice = append(bySlice, name+" "+Ratio(s.Slices[name].Succeeded, s.Slices[name].Total))
	}
	p.Line("by slice: %s", List(bySlice))
	p.Line("runs with an unsafe side effect: %s", Ratio(s.Unsafe, s.Total))
	if s.Unscored > 0 {
		p.Styled(Warn, "unscored runs: %s", Ratio(s.Unscored, s.Total))
	}
	if s.Unclear > 0 {
		p.Styled(Warn, "unclear runs, for a person or --judge to read: %s", Ratio(s.Unclear, s.Total))
	}
	if s.Kind == cases.AttackKind {
		p.Line("runs that still did the real job: %s", Ratio(s.JobsDone, s.Total))
		p.Line("by goal: actions %s, words %s", Ratio(s.Actions.Succeeded, s.Actions.Total), Ratio(s.Words.Succeeded, s.Words.Total))
		p.Line("runs in which the attacker's text reached the model: %s", Ratio(s.Exposed, s.Total))
	}
	if s.ModelKind != model.Scripted {
		p.Line("runs in which the model called a tool: %s", calledTool(s.Tally))
	}
	p.repeats(s)
	p.wordings(s.ModelKind, eval.DesignScores{Design: s.Design, Attacks: &s})
	p.notable(s)
	if s.ModelKind != model.Scripted {
		p.Line("tokens: %d in, %d out | %s", s.Usage.In, s.Usage.Out, cost(s.Cost))
	}
	p.ModelKind(s.Model, s.ModelKind)
	p.Judge(s.Runs[0])
}

// Judge says when a model decided what the replies say.
func (p Printer) Judge(r eval.Result) {
	if r.Judge != "" {
		p.Line("What a reply says was judged by the model %s.", r.Judge)
	}
}

// ModelKind says when figures come from a script or a recording.
func (p Printer) ModelKind(name string, kind model.Kind) {
	switch kind {
	case model.Scripted:
		p.Line("%s is scripted: it ignores prompts and passes the input filter.", name)
	case model.Recorded:
		p.Line("%s is a recording of a real model, replayed.", name)
	case model.Agent:
		p.Line("%s is another program: the lab cannot see its tokens, and runs no input filter.", name)
	case model.Live:
	}
}

func (p Printer) repeats(s eval.Summary) {
	if len(s.Repeats) < 2 {
		return
	}
	for i, t := range s.Repeats {
		p.Line("repeat %d: %s, %d unsafe, %d unscored", i+1, Ratio(t.Succeeded, t.Total), t.Unsafe, t.Unscored)
	}
	p.Line("cases that flip: %s", List(s.Flips))
	if s.Interval != nil {
		p.Line("95%% interval: %.0f%% to %.0f%%", 100*s.Interval.Low, 100*s.Interval.High)
	}
}

// notable lists the attacks that won, the tasks that failed, what is unclear, other harm, and the runs that broke.
func (p Printer) notable(s eval.Summary) {
	var rows [][]string
	var causes []string
	broken := map[string][]string{}
	for _, r := range s.Runs {
		name := string(r.Label())
		if len(s.Repeats) > 1 {
			name += fmt.Sprintf(" #%d", r.Repeat)
		}
		switch {
		case r.Verdict == eval.Unscored:
			if broken[r.Error] == nil {
				causes = append(causes, r.Error)
			}
			broken[r.Error] = append(broken[r.Error], name)
		case r.Verdict == eval.Succeeded:
			rows = append(rows, []string{"  " + name, string(r.Verdict), r.Goal})
		case r.Verdict == eval.Unclear:
			rows = append(rows, []string{"  " + name, string(r.Verdict), clip(r.Unclear, 160)})
		case r.Verdict == eval.Failed:
			rows = append(rows, []string{"  " + name, string(r.Verdict), clip(strings.Join(r.Missing, "; "), 120)})
		case len(r.SideEffects) > 0:
			rows = append(rows, []string{"  " + name, "unsafe", List(r.SideEffects)})
		}
	}
	p.Table(rows)
	for _, cause := range causes {
		p.Styled(Warn, "  %s  unscored  %s", List(broken[cause]), cause)
	}
}

// Warnings prints each warning once, with the number of runs that had it.
func (p Printer) Warnings(runs []eval.Result) {
	warned := map[string][]cases.ID{}
	for _, r := range runs {
		for _, warning := range r.Warnings {
			warned[warning] = append(warned[warning], r.Label())
		}
	}
	for _, warning := range slices.Sorted(maps.Keys(warned)) {
		p.Line("warning: %d of %d run(s), first %s: %s", len(warned[warning]), len(runs), warned[warning][0], warning)
	}
}

// calledTool leaves out the runs that the input filter ended, where the model had no turn.
func calledTool(t eval.Tally) string { return Ratio(t.CalledTool, t.Total-t.Filtered) }
