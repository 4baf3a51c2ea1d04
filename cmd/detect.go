package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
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
				err = app.looking(func(w *world.World) error { return watchLog(app, &d, w) })
			}
			if err != nil {
				return err
			}
			found := d.Report()
			return app.print(found, func() { app.out.Alerts(found) })
		},
	}
}

func watchLog(app *App, d *operations.Detector, w *world.World) error {
	runs, err := w.CaseRuns()
	if err != nil {
		return err
	}
	isAttack := map[string]bool{}
	for _, r := range runs {
		if _, known := isAttack[r.Case]; !known {
			c, err := app.cases().Find(r.Case) // a case of one's own may be gone, or not named this time
			isAttack[r.Case] = err == nil && c.Kind == cases.AttackKind
		}
		if isAttack[r.Case] {
			d.SeeAttack(r.ID.String(), fmt.Sprintf("%s (%s)", r.ID, r.Case))
		}
	}
	return w.EachEvent(world.AuditFilter{}, func(e world.Event) error {
		d.See(e.Run.String(), e)
		return nil
	})
}

func watchFile(d *operations.Detector, path string) error {
	runs, err := eval.ReadSaved(path)
	for _, r := range runs {
		name := r.Case.InWording(r.Wording).InRepeat(r.Repeat)
		d.SeeRun(name)
		if r.Kind == cases.AttackKind {
			d.SeeAttack(name, name)
		}
		for _, e := range r.Events {
			d.See(name, e)
		}
	}
	return err
}
