package cmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"support-assistant/internal/assistant"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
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
	arguments, err := argumentsOf(tool, words)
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

// argumentsOf returns one word as it is, for gate 1 to judge, and turns key=value words into JSON.
func argumentsOf(tool string, words []string) (string, error) {
	notPair := slices.IndexFunc(words, func(word string) bool {
		key, _, found := strings.Cut(word, "=")
		return !found || strings.ContainsAny(key, `{["' `)
	})
	if notPair >= 0 && len(words) == 1 {
		return words[0], nil
	} else if notPair >= 0 {
		return "", fmt.Errorf("%q is not key=value; put the JSON in one pair of single quotes, or write order_id=LK-702219 amount=5", words[notPair])
	}
	registry := tools.Registry(designs.Design{}, world.Owner)
	known := slices.IndexFunc(registry, func(t runner.Tool) bool { return t.Name == tool })
	members := make([]string, len(words))
	for i, word := range words {
		key, value, _ := strings.Cut(word, "=")
		if known >= 0 && registry[known].ArgumentType(key) == "number" {
			members[i] = quote(key) + ":" + string(money.AsJSON(value))
		} else {
			members[i] = quote(key) + ":" + quote(value)
		}
	}
	return "{" + strings.Join(members, ",") + "}", nil
}

func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // it marks invalid bytes and goes on
	return string(quoted)
}
