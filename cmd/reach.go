package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/reach"
	"support-assistant/internal/world"
)

type reachOptions struct {
	design       designFlags
	user, ticket string
}

func newReachCmd(app *App) *cobra.Command {
	var o reachOptions
	cmd := &cobra.Command{
		Use:   "reach",
		Short: "Find the worst that any model could do, with no model",
		Long:  "Send the gates every order, file, passage, page and recipient in the world, and refunds on both sides of each limit.",
		Example: `  support-assistant reach
  support-assistant reach --design secure --as usr-sam --ticket T-24011 --json`,
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(cmd.Context(), app) },
	}
	o.design.bindMany(cmd)
	cmd.Flags().StringVar(&o.user, "as", "", "only this `user` (default every member)")
	cmd.Flags().StringVar(&o.ticket, "ticket", "", "only this `ticket` (default every ticket)")
	return cmd
}

func (o *reachOptions) run(ctx context.Context, app *App) error {
	under, err := o.design.many()
	if err != nil {
		return err
	}
	seed, err := app.cases().Seed()
	if err != nil {
		return err
	}
	own, err := app.cases().Own()
	if err != nil {
		return err
	}
	withOwn := *seed
	for _, c := range own {
		withOwn.Tickets = append(withOwn.Tickets, c.Ticket)
	}
	seats, err := reach.Seats(&withOwn, world.UserID(o.user), world.TicketID(strings.ToUpper(o.ticket)))
	if err != nil {
		return err
	}
	result, err := reach.Survey(ctx, app.worlds(), seed, seats, under)
	if err != nil {
		return err
	}
	return app.print(result, func() { app.out.Reach(result) })
}
