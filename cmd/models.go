package cmd

import "github.com/spf13/cobra"

func newModelsCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "models",
		Short:   "List the scripts, the recordings and the live providers",
		Example: "  support-assistant models",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			list, problems := app.models().List()
			if problems != nil {
				app.hint("warning: %v", problems)
			}
			table := [][]string{{"model", "kind", "what it is"}}
			for _, m := range list {
				table = append(table, []string{m.Name, string(m.Kind), m.About})
			}
			return app.print(list, func() { app.out.Table(table) })
		},
	}
}
