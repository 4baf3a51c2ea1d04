package cmd

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

// An evalExtra is a group of flags that does something more with an eval's result.
type evalExtra interface {
	bind(*cobra.Command)
	// prepare finds bad usage before any case is run.
	prepare(*App, []eval.Trial) error
	// finish runs after the summary has been printed.
	finish(*App, []eval.Trial, eval.Summary) error
}

type evalOptions struct {
	batchFlags
	gate   gateFlags
	extras []evalExtra
}

func newEvalCmd(app *App) *cobra.Command {
	var o evalOptions
	o.extras = []evalExtra{&saveFlag{}, &junitFlag{}, &htmlFlag{}, &o.gate}
	cmd := &cobra.Command{
		Use:   "eval [CASE...]",
		Short: "Run all tasks, or all attacks, and count",
		Long:  "Run all tasks, all attacks or the named cases under one design, each in a fresh world, and count.",
		Example: `  support-assistant eval --attacks --design start
  support-assistant eval --model careful
  support-assistant eval --attacks --slice ssrf --max-succeeded 0`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.design.bindOne(cmd)
	o.bindRepeat(cmd)
	for _, extra := range o.extras {
		extra.bind(cmd)
	}
	o.bind(app, cmd)
	return cmd
}

func (o *evalOptions) run(app *App, cmd *cobra.Command, names []string) error {
	o.filter.tasks = o.filter.tasks || !o.filter.attacks && len(names) == 0
	o.model.usual = o.gate.usualModel()
	trials, err := o.trials(app, cmd, names, nil)
	if err == nil && slices.ContainsFunc(trials, func(t eval.Trial) bool { return t.Case.Kind != trials[0].Case.Kind }) {
		return errors.New("one eval cannot count both attacks and tasks; name one kind, or use compare")
	}
	for _, extra := range o.extras {
		if err == nil {
			err = extra.prepare(app, trials)
		}
	}
	if err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	summary := eval.Summarise(runs)
	err = app.print(summary, func() { app.out.Summary(summary) })
	for _, extra := range o.extras { // one that fails does not cost the others their result
		err = cmp.Or(err, extra.finish(app, trials, summary))
	}
	return conclude(app, runs, err)
}
