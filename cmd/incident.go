package cmd

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/operations"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

func newIncidentCmd(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "incident",
		Short: "Disable a tool or revoke a user, from the very next call",
		Example: `  support-assistant incident disable-tool fetch_url --reason "Requests for private addresses"
  support-assistant incident status`,
	}
	onlySubcommands(cmd)
	var reason string
	cmd.PersistentFlags().StringVar(&reason, "reason", "", "why, for the record")
	add := func(use, short, example string, kind world.BlockKind, blocked bool) {
		sub := &cobra.Command{Use: use + " --reason TEXT", Short: short, Example: "  support-assistant incident " + example, Args: takes(1, 1)}
		sub.RunE = func(_ *cobra.Command, args []string) error {
			return flip(app, operations.Incident{Kind: kind, Name: args[0], Blocked: blocked, Reason: strings.TrimSpace(reason)})
		}
		if kind == world.DisabledTool {
			sub.ValidArgsFunction = completing(tools.Names)
		}
		cmd.AddCommand(sub)
	}
	add("disable-tool TOOL", "Refuse every call of a tool, and the approval of its proposals",
		`disable-tool issue_refund --reason "Odd refunds"`, world.DisabledTool, true)
	add("enable-tool TOOL", "Allow a tool again", `enable-tool issue_refund --reason "The rule is mended"`, world.DisabledTool, false)
	add("revoke USER", "Keep a user from running and deciding", `revoke usr-sam --reason "Lost laptop"`, world.RevokedUser, true)
	add("restore USER", "Let a user back in", `restore usr-sam --reason "New sign-in"`, world.RevokedUser, false)
	cmd.AddCommand(&cobra.Command{
		Use: "status", Short: "List the disabled tools and revoked users", Example: "  support-assistant incident status", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return app.practice(func(w *world.World) error { return listBlocks(app, w) })
		},
	})
	return cmd
}

func flip(app *App, action operations.Incident) error {
	if action.Reason == "" {
		return errors.New(`an incident switch needs a reason; add one, as in --reason "Odd refunds"`)
	}
	result := struct {
		operations.Incident
		Changed bool `json:"changed"`
	}{Incident: action}
	err := app.rehearsed(func(w *world.World) (err error) {
		result.Changed, err = operations.Flip(w, action)
		return err
	})
	if err != nil {
		return err
	}
	return app.print(result, func() {
		blocked := operations.Incident{Kind: action.Kind, Blocked: true}.State()
		switch {
		case result.Changed:
			app.out.Line("%s is %s.", action.Name, action.State())
		case action.Blocked:
			app.out.Line("Nothing changed: %s is already %s.", action.Name, blocked)
		default:
			app.out.Line("Nothing changed: %s is not %s.", action.Name, blocked)
		}
	})
}

func listBlocks(app *App, w *world.World) error {
	blocks, err := w.Blocks()
	if err != nil {
		return err
	}
	return app.print(blocks, func() {
		if len(blocks) == 0 {
			app.out.Line("No tool is disabled, and no user is revoked.")
		}
		for _, b := range blocks {
			app.out.Line("%s is %s since %s: %s", b.Name, operations.Incident{Kind: b.Kind, Blocked: true}.State(), b.Since, b.Reason)
		}
	})
}
