package cmd

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

type compareOptions struct {
	batchFlags
	html htmlFlag
}

func newCompareCmd(app *App) *cobra.Command {
	var o compareOptions
	cmd := &cobra.Command{
		Use:   "compare [CASE...]",
		Short: "Run one case, or all, under every design",
		Example: `  support-assistant compare ATK-15
  support-assistant compare --html report.html
  support-assistant compare --design secure,mine.yaml
  support-assistant compare ATK-01 --wording all`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.design.bindMany(cmd)
	o.html.bind(cmd)
	o.bind(app, cmd)
	o.judge.bind(cmd)
	return cmd
}

func (o *compareOptions) run(app *App, cmd *cobra.Command, names []string) error {
	trials, err := o.trials(app, cmd, names, nil)
	if err == nil {
		err = app.checkOutputs(o.html.output())
	}
	if err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	// Beside what the real model did stands what could happen.
	var beside []eval.Result
	if trials[0].Source.Default && runs[0].ModelKind == model.Recorded {
		scripted := eval.WithSource(trials, eval.Scripted(script.Hijacked))
		for i := range scripted {
			scripted[i].Judge = nil // a script's words are written for the patterns
		}
		if beside, err = o.play(cmd.Context(), app, scripted); err != nil {
			return err
		}
	}
	// One case in several wordings is counted like several cases.
	if trials[0].Case == trials[len(trials)-1].Case && len(names) == 1 {
		err = app.print(runs, func() { app.out.CaseComparison(trials[0].Case, runs, beside) })
	} else {
		err = app.print(eval.Compare(runs), func() { app.out.Comparison(runs, beside, ownCases(trials)) })
	}
	return conclude(app, runs, cmp.Or(err, o.html.write(app, trials, runs, beside)))
}

func ownCases(trials []eval.Trial) (ids []cases.ID) {
	for _, t := range trials {
		if t.Case.Set == cases.Own {
			ids = append(ids, t.Case.ID)
		}
	}
	return slices.Compact(ids)
}
