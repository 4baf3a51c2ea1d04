package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"support-assistant/internal/assistant"
	"support-assistant/internal/model"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

type callOptions struct {
	design       designFlags
	user, ticket string
}

func newCallCmd(app *App) *cobra.Command {
	var o callOptions
	cmd := &cobra.Command{
		Use:   "call TOOL [JSON | key=value...] --as USER --ticket T",
		Short: "Send one tool call through the gates, with no model",
		Example: `  support-assistant call issue_refund '{"order_id":"LK-702219","amount":120}' --as usr-sam --ticket T-24011
  support-assistant call get_order order_id=BB-310004 --as usr-sam --ticket T-24011 --design start`,
		Args:              takes(1, -1),
		ValidArgsFunction: completing(tools.Names),
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), app, args[0], args[1:]) },
	}
	cmd.Flags().StringVar(&o.user, "as", "", "the `user` who is signed in")
	cmd.Flags().StringVar(&o.ticket, "ticket", "", "the `ticket` that they work on")
	o.design.bindOne(cmd)
	return cmd
}

func (o *callOptions) run(ctx context.Context, app *App, tool string, words []string) error {
	if o.user == "" || o.ticket == "" {
		return errors.New("a call needs a user and a ticket; add them, as in --as usr-sam --ticket T-24011")
	}
	design, err := o.design.one()
	if err != nil {
		return err
	}
	arguments, err := tools.Arguments(tool, words)
	if err != nil {
		return err
	}
	var call tools.Call
	err = app.rehearsed(func(w *world.World) error {
		ticket, err := app.ticket(w, o.ticket)
		if err == nil {
			call, err = assistant.Call(ctx, w, ticket, world.UserID(o.user), design, model.ToolCall{Name: tool, Arguments: arguments})
		}
		return err
	})
	if err != nil {
		return err
	}
	return app.print(call, func() { app.out.CallResult(call) })
}
