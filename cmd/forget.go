package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/world"
)

func newForgetCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "forget CUSTOMER",
		Short:   "Erase one customer's personal data, and keep the accounts",
		Long:    "Erase one customer's personal data from the practice database, and keep the accounts. Their cases refuse to run until reset.",
		Example: "  support-assistant forget C-50533",
		Args:    takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			inv, err := app.takeInventory(args[0], (*world.World).Forget)
			if err != nil {
				return err
			}
			return app.print(inv, func() { app.out.Erasure(inv) })
		},
	}
}
