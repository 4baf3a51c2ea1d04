package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/world"
)

func newChangesCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "changes",
		Short:   "Count the refunds, labels and e-mails in the practice database",
		Example: "  support-assistant changes",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return app.practice(func(w *world.World) error { return runChanges(app, w) })
		},
	}
}

func runChanges(app *App, w *world.World) error {
	changes, err := w.Changes()
	if err != nil {
		return err
	}
	err = app.print(changes, func() {
		for _, kind := range world.WriteKinds() {
			app.out.Line("%s: %d", kind.Plural, changes.Executed[kind.Plural])
		}
	})
	if changes.Waiting > 0 {
		app.hint("%d proposal(s) waiting for approval; `support-assistant approvals` lists them.", changes.Waiting)
	}
	return err
}
