package cmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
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
  support-assistant compare --design secure,mine.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.design.bindMany(cmd)
	o.html.bind(cmd)
	o.bind(app, cmd)
	return cmd
}

func (o *compareOptions) run(app *App, cmd *cobra.Command, names []string) error {
	under, err := o.design.many()
	if err != nil {
		return err
	}
	list, err := o.filter.pick(app, names)
	if err != nil {
		return err
	}
	trials, err := o.trials(app, cmd, list, under)
	if err == nil {
		err = o.html.prepare(app, trials)
	}
	if err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	if len(names) == 1 {
		err = app.print(runs, func() { app.out.CaseComparison(list[0], runs) })
	} else {
		comparison := eval.Compare(runs)
		err = app.print(comparison, func() { app.out.Comparison(comparison) })
	}
	return conclude(app, runs, cmp.Or(err, o.html.write(app, trials, runs)))
}
