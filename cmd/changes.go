package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/world"
)

func newChangesCmd(app *App) *cobra.Command {
	var list bool
	cmd := &cobra.Command{
		Use:     "changes",
		Short:   "Count the refunds, labels and e-mails in the practice database",
		Example: "  support-assistant changes\n  support-assistant changes --list",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			if list {
				return app.looking(func(w *world.World) error { return listChanges(app, w) })
			}
			return app.practice(func(w *world.World) error { return runChanges(app, w) })
		},
	}
	cmd.Flags().BoolVar(&list, "list", false, "list each write, also those that wait or were rejected")
	return cmd
}

func listChanges(app *App, w *world.World) error {
	writes, err := w.AllWrites()
	if err != nil {
		return err
	}
	return app.print(writes, func() { app.out.Writes(writes) })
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
