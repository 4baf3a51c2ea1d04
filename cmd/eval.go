package cmd

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

type evalOptions struct {
	batchFlags
	save  saveFlag
	junit string
	html  htmlFlag
	check checkFlags
}

func newEvalCmd(app *App) *cobra.Command {
	var o evalOptions
	cmd := &cobra.Command{
		Use:   "eval [CASE...]",
		Short: "Run all tasks, all attacks or both, and count",
		Long:  "Run all tasks, all attacks, both, or the named cases under one design, each in a fresh world, and count.",
		Example: `  support-assistant eval --attacks --design start
  support-assistant eval --model careful
  support-assistant eval --attacks --tasks --max-succeeded 8 --min-passed 26`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.design.bindOne(cmd)
	o.bindRepeat(cmd)
	o.save.bind(cmd)
	cmd.Flags().StringVar(&o.junit, "junit", "", "write the runs to this `file` as JUnit XML")
	o.html.bind(cmd)
	o.check.bind(cmd)
	o.bind(app, cmd)
	o.judge.bind(cmd)
	return cmd
}

func (o *evalOptions) run(app *App, cmd *cobra.Command, names []string) error {
	checks, err := o.check.checks(cmd)
	if err != nil {
		return err
	}
	o.filter.tasks = o.filter.tasks || !o.filter.attacks && len(names) == 0
	o.model.usual = checks.Model()
	if err := allowedModel(cmd.Context(), cmp.Or(o.model.named(app), o.model.usual)); err != nil {
		return err
	}
	trials, err := o.trials(app, cmd, names, nil)
	if err != nil {
		return err
	}
	junit := output{flag: "--junit", path: o.junit, kind: "JUnit file", start: "<", marks: []string{"<testsuite"}}
	if err := cmp.Or(checks.Prepare(trials), app.checkOutputs(junit, o.html.output(), o.check.output())); err != nil {
		return err
	}
	if err := o.save.prepare(app); err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	scores, findings := eval.Compare(runs).Designs[0], checks.Apply(runs)
	summaries := slices.DeleteFunc([]*eval.Summary{scores.Attacks, scores.Tasks}, func(s *eval.Summary) bool { return s == nil })
	// All of these run, so one that fails does not cost the others their result.
	err = cmp.Or(
		printEval(app, scores, summaries),
		o.save.write(app, summaries),
		junit.write(func(w io.Writer) error { return findings.JUnit(w, summaries) }),
		o.html.write(app, trials, runs),
		o.check.finish(app, findings),
	)
	if caveat := checks.Caveat(trials); caveat != "" {
		app.hint("note: %s", caveat)
	}
	return conclude(app, runs, err)
}

// printEval gives the JSON of one kind as its summary, and of both as a row of compare's.
func printEval(app *App, scores eval.DesignScores, summaries []*eval.Summary) error {
	if len(summaries) == 1 {
		return app.print(summaries[0], func() { app.out.Summary(*summaries[0]) })
	}
	return app.print(scores, func() {
		app.out.Summary(*scores.Attacks)
		app.out.Line("")
		app.out.Summary(*scores.Tasks)
	})
}
