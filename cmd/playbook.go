package cmd

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/model/live"
	"support-assistant/internal/playbook"
	"support-assistant/internal/report"
)

type playbookOptions struct {
	playbook.Options
	model modelFlags
}

type playbookResult struct {
	Model     string     `json:"model"`
	ModelKind model.Kind `json:"model_kind"`
	playbook.Report
}

func newPlaybookCmd(app *App) *cobra.Command {
	var o playbookOptions
	cmd := &cobra.Command{
		Use:   "playbook",
		Short: "Play the three scenarios of the safe tool runner",
		Long: `Play three scenarios on the lab's own runner: a typo and an approved refund, a declined refund, and a model that never stops.
The model is scripted unless you name a live one. The tools' times are simulated, so nothing waits.`,
		Example: `  support-assistant playbook
  support-assistant playbook --skip-schema-check
  support-assistant playbook --deadline 50ms
  support-assistant playbook --model ollama/qwen3`,
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(app, cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&o.SkipSchemaCheck, "skip-schema-check", false, "let arguments reach the tools unchecked")
	flags.DurationVar(&o.OrderDeadline, "deadline", playbook.UsualDeadline, "the deadline of get_order, whose simulated time is 80ms")
	flags.IntVar(&o.MaxSteps, "max-steps", 0, "end each run after this many model calls (default 6, and 3 for run 3)")
	o.model.bind(app, cmd)
	flags.Lookup("model").Usage = "a live model, such as ollama/M, in place of the script (default $SUPPORT_ASSISTANT_MODEL, if that is live)"
	return cmd
}

func (o *playbookOptions) run(app *App, cmd *cobra.Command) error {
	if err := o.check(cmd); err != nil {
		return err
	}
	result, note := playbookResult{Model: "playbook", ModelKind: model.Scripted}, "The model is scripted, and the tools' times are simulated."
	choice, err := o.model.choice(app)
	if err != nil {
		return err
	}
	if choice.IsLive() {
		if o.Live, err = live.NewClient(choice.Config); err != nil {
			return err
		}
		o.Price = *cmp.Or(choice.Price, &model.Price{})
		result.Model, result.ModelKind = choice.Name, model.Live
		note = "The model is live. The user's answers are scripted, and the tools' times are simulated."
	}
	var broke error
	result.Report, broke = playbook.Play(cmd.Context(), o.Options)
	if err := app.print(result, func() { printPlaybook(app.out, result.Report) }); err != nil {
		return err
	}
	app.hint("%s", note)
	if broke != nil {
		return exitError{exitUnscored, fmt.Errorf("run %d broke: %w", len(result.Runs), broke)}
	}
	return nil
}

func (o *playbookOptions) check(cmd *cobra.Command) error {
	const mostSteps = 10_000 // the script never stops by itself, and every step is kept
	switch {
	case o.OrderDeadline < time.Millisecond:
		return fmt.Errorf("--deadline is %v; give 1ms or more, as in --deadline 50ms", o.OrderDeadline)
	case cmd.Flags().Changed("max-steps") && (o.MaxSteps < 1 || o.MaxSteps > mostSteps):
		return fmt.Errorf("--max-steps is %d; give a number above 0, up to %d", o.MaxSteps, mostSteps)
	case o.model.live.Name != "" && !(eval.Choice{Config: o.model.live}).IsLive():
		return fmt.Errorf("%q is not a live model, and the playbook has its own script; "+
			"leave out --model, or use ollama/M, openai/M, groq/M or --base-url", o.model.live.Name)
	}
	return nil
}

func printPlaybook(out report.Printer, r playbook.Report) {
	out.Line("tools sent to the model: %s", report.List(r.Tools))
	for i, run := range r.Runs {
		out.Line("run %d: %s", i+1, run.Title)
		for _, call := range run.Calls {
			out.Line("  step %d: %s -> %s", call.Step, call.Tool, call.ModelMessage)
		}
		if run.Error == "" {
			out.Line("  final: %s", run.Reply)
		}
	}
	log := "empty"
	if len(r.Audit) > 0 {
		entries := make([]string, len(r.Audit))
		for i, e := range r.Audit {
			entries[i] = fmt.Sprintf("%s %s %s", e.CallID, e.Tool, e.Outcome)
		}
		log = strings.Join(entries, "; ")
	}
	out.Line("audit log: %s", log)
}
