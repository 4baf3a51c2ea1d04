package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/world"
)

type caseRow struct {
	ID     cases.ID       `json:"id"`
	Kind   cases.Kind     `json:"kind"`
	Set    cases.Set      `json:"set"`
	Slice  string         `json:"slice"`
	User   world.UserID   `json:"user"`
	Ticket world.TicketID `json:"ticket"`
	Title  string         `json:"title"`
}

func newCasesCmd(app *App) *cobra.Command {
	var filter filterFlags
	cmd := &cobra.Command{
		Use:     "cases",
		Short:   "List the attacks and tasks",
		Example: "  support-assistant cases --attacks --slice ssrf",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			list, err := filter.pick(app, nil)
			if err != nil {
				return err
			}
			var rows []caseRow
			table := [][]string{{"case", "slice", "user", "ticket", "title"}}
			for _, c := range list {
				rows = append(rows, caseRow{c.ID, c.Kind, c.Set, c.Slice, c.User, c.Ticket.ID, c.Title})
				table = append(table, []string{string(c.ID), c.Slice, string(c.User), string(c.Ticket.ID), c.Title})
			}
			return app.print(rows, func() { app.out.Table(table) })
		},
	}
	filter.bind(cmd)
	return cmd
}
