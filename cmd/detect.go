package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/operations"
	"support-assistant/internal/world"
)

func newDetectCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:   "detect [FILE]",
		Short: "Raise alerts from the audit log, or from a saved eval",
		Example: `  support-assistant detect
  support-assistant eval --attacks --save
  support-assistant detect work/results/eval-0001.json`,
		Args: takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			var d operations.Detector
			if len(args) == 1 {
				err = watchFile(&d, args[0])
			} else {
				err = app.practice(func(w *world.World) error {
					return w.EachEvent(world.AuditFilter{}, func(e world.Event) error { d.See(e.Run.String(), e); return nil })
				})
			}
			if err != nil {
				return err
			}
			found := d.Report()
			return app.print(found, func() { app.out.Alerts(found) })
		},
	}
}

func watchFile(d *operations.Detector, path string) error {
	runs, err := eval.ReadSaved(path)
	for _, r := range runs {
		name := r.Case.InRepeat(r.Repeat)
		d.SeeRun(name)
		for _, e := range r.Events {
			d.See(name, e)
		}
	}
	return err
}
