package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/world"
)

func newResetCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "reset",
		Short:   "Put the practice database back to its first state",
		Long:    "Put the practice database back to its first state. Recordings and saved results stay.",
		Example: "  support-assistant reset",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			movedTo, err := world.Reset(app.workDir(), app.cases().Seed)
			if movedTo != "" {
				app.hint("The database was damaged, and is kept as %s.", movedTo)
			}
			if err != nil {
				return err
			}
			return app.print(map[string]string{"database": app.databasePath()}, func() { app.out.Line("The practice database is fresh.") })
		},
	}
}
