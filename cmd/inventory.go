package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/operations"
	"support-assistant/internal/world"
)

func newInventoryCmd(app *App) *cobra.Command {
	var compare bool
	cmd := &cobra.Command{
		Use:   "inventory CUSTOMER",
		Short: "Find every place that holds one customer's data",
		Example: `  support-assistant inventory C-50533
  support-assistant inventory C-50533 --compare`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			inv, err := app.takeInventory(args[0], (*world.World).Inventory)
			if err != nil {
				return err
			}
			var stored *eval.StorageComparison
			if compare {
				all, err := app.cases().Select(cases.Filter{Set: cases.Every})
				if err != nil {
					return err
				}
				if stored, err = eval.CompareStorage(cmd.Context(), app.worlds(), inv.Customer, all); err != nil {
					return err
				}
			}
			result := struct {
				operations.Inventory
				Comparison *eval.StorageComparison `json:"compare,omitempty"`
			}{inv, stored}
			return app.print(result, func() { app.out.Inventory(inv, stored) })
		},
	}
	cmd.Flags().BoolVar(&compare, "compare", false, "also show what their cases leave behind with full and with minimized storage")
	return cmd
}

// A counter finds a customer's data, and may erase it.
type counter func(*world.World, world.CustomerID) ([]world.Holding, error)

func (a *App) takeInventory(typed string, count counter) (inv operations.Inventory, err error) {
	id := world.CustomerID(strings.ToUpper(strings.TrimSpace(typed)))
	err = a.rehearsed(func(w *world.World) error {
		copies, err := world.DamagedCopies(a.workDir())
		if err != nil && w.Stored() {
			return err
		}
		holdings, err := count(w, id)
		inv = operations.InventoryOf(id, holdings, copies)
		return err
	})
	return inv, err
}
