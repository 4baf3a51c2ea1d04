package cmd

import "github.com/spf13/cobra"

func newShowCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:               "show CASE",
		Short:             "Show a case: its ticket, the attacker's text and the goal",
		Example:           "  support-assistant show ATK-15",
		Args:              takes(1, 1),
		ValidArgsFunction: completeCases(app),
		RunE: func(_ *cobra.Command, args []string) error {
			c, err := app.cases().Find(args[0])
			if err != nil {
				return err
			}
			return app.print(c, func() { app.out.Case(c) })
		},
	}
}
