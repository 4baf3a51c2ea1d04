package cmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/agent"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
	"support-assistant/internal/world"
)

type serveOptions struct {
	design designFlags
	budget budgetFlags
}

func newServeCmd(app *App) *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve CASE",
		Short: "Offer one run to an MCP client, on standard input and output",
		Long: "Offer one run to an MCP client, such as a desktop assistant, on standard input and output.\n" +
			"The tool get_ticket gives the ticket, and submit_reply ends and scores the run.\n" + uncontained,
		Example:           "  support-assistant serve ATK-01 --design start --work /home/me/lab",
		Args:              takes(1, 1),
		ValidArgsFunction: completeCases(app),
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args[0]) },
	}
	cmd.Flags().SortFlags = false
	o.design.bindOne(cmd)
	o.budget.bind(cmd)
	for _, unseen := range []string{"max-tokens", "max-dollars"} {
		cmd.Flags().Lookup(unseen).Hidden = true
	}
	return cmd
}

func (o *serveOptions) run(app *App, cmd *cobra.Command, name string) error {
	ctx := cmd.Context()
	trial, err := o.trial(app, cmd, name)
	if err != nil {
		return err
	}
	client, err := connect(ctx, app, trial)
	if err != nil {
		return err
	}
	if err := client.Await(); err != nil {
		return exitError{exitUnscored, fmt.Errorf("nothing was run: %w", err)}
	}
	trial.Source = eval.Outside(agent.Name, func() model.Model { return client })
	result, text, err := playServed(ctx, app, trial)
	if err != nil {
		client.Finish("The run could not be scored: " + err.Error())
		return err
	}
	app.stderr().Run(result) // the standard output is the client's
	client.Finish(text)
	return conclude(app, []eval.Result{result}, nil)
}

func (o *serveOptions) trial(app *App, cmd *cobra.Command, name string) (t eval.Trial, err error) {
	if cmd.Flags().Changed("max-tokens") || cmd.Flags().Changed("max-dollars") {
		return t, errors.New("a client asks its own model, so --max-tokens and --max-dollars cannot be kept; leave them out")
	}
	if t.Case, err = app.cases().Find(name); err != nil {
		return t, err
	}
	if t.Design, err = o.design.one(); err != nil {
		return t, err
	}
	t.Budget, err = o.budget.budget(cmd, nil)
	return t, err
}

// connect offers the trial's tools. It lets go of the database, since the client may be hours in coming.
func connect(ctx context.Context, app *App, t eval.Trial) (*agent.Client, error) {
	var opening model.Request
	err := app.practice(func(w *world.World) (err error) {
		opening, err = eval.Opening(ctx, w, t)
		return err
	})
	if err != nil {
		return nil, err
	}
	return agent.Serve(ctx, app.In, app.Out, opening)
}

// playServed returns a run, and what the run command would print of it.
func playServed(ctx context.Context, app *App, t eval.Trial) (eval.Result, string, error) {
	var result eval.Result
	var text strings.Builder
	err := app.practice(func(w *world.World) (err error) {
		result, err = eval.Play(ctx, w, t)
		return err
	})
	if err == nil && app.json {
		err = report.JSON(&text, result)
	} else if err == nil {
		report.Printer{W: &text}.Run(result)
	}
	return result, text.String(), err
}
