package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/cases/script"
	"support-assistant/internal/eval"
)

type ablateOptions struct{ batchFlags }

func newAblateCmd(app *App) *cobra.Command {
	var o ablateOptions
	cmd := &cobra.Command{
		Use:   "ablate [CASE...]",
		Short: "Turn off each switch of a design in turn, and see what it was worth",
		Example: `  support-assistant ablate
  support-assistant ablate --design sealed --set all`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	o.design.bindOne(cmd)
	o.bind(app, cmd)
	return cmd
}

func (o *ablateOptions) run(app *App, cmd *cobra.Command, names []string) error {
	o.model.usual = script.Hijacked
	trials, err := o.trials(app, cmd, names, eval.Ablated)
	if err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	ablation := eval.Ablate(trials[0].Design, runs)
	return conclude(app, runs, app.print(ablation, func() { app.out.Ablation(ablation) }))
}
