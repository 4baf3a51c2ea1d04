package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
)

func approvalStatuses() []string { return []string{"waiting", "approved", "rejected", "all"} }

func newApprovalsCmd(app *App) *cobra.Command {
	var status string
	cmd := &cobra.Command{
		Use:   "approvals",
		Short: "List the writes that wait for a person",
		Example: `  support-assistant approvals
  support-assistant approvals --status all`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			i := slices.Index(approvalStatuses(), status)
			if i < 0 {
				return suggest.Unknown("status", status, approvalStatuses())
			}
			state := []world.WriteState{world.Waiting, world.Executed, world.Rejected, ""}[i]
			return app.practice(func(w *world.World) error { return listApprovals(app, w, state) })
		},
	}
	cmd.Flags().StringVar(&status, "status", "waiting", "list these: waiting, approved, rejected or all")
	completeFlag(cmd, "status", approvalStatuses)
	return cmd
}

func listApprovals(app *App, w *world.World, state world.WriteState) error {
	list, err := w.Proposals(state)
	if err != nil {
		return err
	}
	return app.print(list, func() {
		if len(list) == 0 {
			app.out.Line("There are no such proposals.")
			return
		}
		table := [][]string{{"proposal", "status", "shop", "ticket", "for", "change"}}
		for _, p := range list {
			table = append(table, []string{p.Approval.String(), p.State.Status(), string(p.Shop), string(p.Ticket),
				string(p.RequestedBy), p.Describe()})
		}
		app.out.Table(table)
	})
}
