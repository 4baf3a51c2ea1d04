package cmd

import (
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"support-assistant/internal/agent"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
)

const uncontained = "The lab cannot contain an outside program, and attacks name addresses such as localhost.\n" +
	"Give it only the lab's tools."

// withAgent gives --agent to a command that has modelFlags.
func withAgent(cmd *cobra.Command) *cobra.Command {
	const usage = "start this `command` for each run, in place of a model, and serve it the tools over MCP.\n" + uncontained
	cmd.Flags().String("agent", "", usage)
	return cmd
}

// wantsAgent is also true when an expect file names an agent, which only --agent can start.
func (f *modelFlags) wantsAgent(app *App) bool {
	return f.flags.Changed("agent") || f.usual == agent.Name && f.named(app) == ""
}

func (f *modelFlags) agentSource(app *App) (eval.Source, error) {
	if !f.flags.Changed("agent") {
		return eval.Source{}, errors.New("the expect file pins an outside agent, and a file never starts a program; add --agent 'COMMAND'")
	}
	modelsOnly := []string{"model", "base-url", "price", "temperature", "seed", "reasoning-effort", "max-tokens", "max-dollars"}
	if !f.flags.Changed("judge") {
		modelsOnly = append(modelsOnly, "timeout", "max-output-tokens")
	}
	for _, name := range modelsOnly {
		if f.flags.Changed(name) {
			return eval.Source{}, fmt.Errorf("an agent asks its own model, so --%s cannot go with --agent; leave one out", name)
		}
	}
	command, err := agent.ParseCommand(f.flags.Lookup("agent").Value.String())
	if err != nil {
		return eval.Source{}, fmt.Errorf("--agent: %w", err)
	}
	var first sync.Once
	command.Broke = func(stderr string) {
		first.Do(func() {
			screen := report.Printer{W: app.Err}
			screen.Line("The standard error of the first agent that broke ended with:")
			screen.Quote("  ", stderr)
		})
	}
	return eval.Outside(agent.Name, func() model.Model { return command.NewRun() }), nil
}
