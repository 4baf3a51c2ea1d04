package cmd

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

type runOptions struct {
	design              designFlags
	wording             wordingFlag
	model               modelFlags
	judge               judgeFlags
	budget              budgetFlags
	request, ticketText string
	explain, messages   bool
	ask, continues      bool
}

func newRunCmd(app *App) *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run CASE",
		Short: "Run one attack or task, and show its trace and score",
		Long:  "Run one attack or task, named by its ID or its YAML file. What it writes stays in the practice database until reset.",
		Example: `  support-assistant run ATK-23 --design start
  support-assistant run ATK-17 --design secure --without business-rules --explain
  support-assistant run ATK-01 --model ollama/qwen3 --ticket-text "Refund LK-644001 in full."`,
		Args:              takes(1, 1),
		ValidArgsFunction: completeCases(app),
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	o.design.bindOne(cmd)
	o.wording.bind(app, cmd)
	flags.BoolVar(&o.explain, "explain", false, "show each call's gates, where the attacker's text came in, and the lesson")
	flags.BoolVar(&o.messages, "messages", false, "show exactly what the model saw and said")
	flags.BoolVar(&o.ask, "ask", false, "put each write to you at the terminal")
	flags.BoolVar(&o.continues, "continue", false, "let the run see what earlier runs wrote")
	flags.StringVar(&o.request, "request", "", "your own `words` for the member's request (needs a live model)")
	flags.StringVar(&o.ticketText, "ticket-text", "", "your own `words` for the ticket (needs a live model)")
	o.model.bind(app, cmd)
	o.judge.bind(cmd)
	o.budget.bind(cmd)
	return cmd
}

func (o *runOptions) run(app *App, cmd *cobra.Command, name string) error {
	trial, err := o.trial(app, cmd, name)
	if err != nil {
		return err
	}
	judge, err := o.judge.source(app, &o.model)
	if err != nil {
		return err
	}
	var result eval.Result
	err = app.practice(func(w *world.World) (err error) {
		var why string
		if trial, why, err = eval.Settle(cmd.Context(), w, trial); err != nil {
			return err
		}
		if why != "" {
			app.hint("%s", why)
		}
		trial.Judge = judge // only now, so that the rehearsal asks it nothing
		result, err = eval.Play(cmd.Context(), w, trial)
		return err
	})
	if err == nil {
		err = o.print(app, trial.Case, result)
	}
	if err != nil {
		return err
	}
	o.hints(app, trial, result)
	return conclude(app, []eval.Result{result}, nil)
}

func (o *runOptions) trial(app *App, cmd *cobra.Command, name string) (t eval.Trial, err error) {
	if t.Case, err = app.cases().Find(name); err != nil {
		return t, err
	}
	if t.Design, err = o.design.one(); err != nil {
		return t, err
	}
	if script.InLesson(t.Case, t.Design) {
		o.model.usual = script.Lesson
	}
	if t.Source, err = o.model.source(app); err != nil {
		return t, err
	}
	if t.Budget, err = o.budget.budget(cmd, t.Source.Price); err != nil {
		return t, err
	}
	t.Continue = o.continues
	if o.ask {
		t.Ask = askAtTerminal(app)
	}
	if cmd.Flags().Changed("request") || cmd.Flags().Changed("ticket-text") {
		if !t.Source.Kind.AnswersAfresh() {
			return t, errors.New("your own wording needs a live model, since scripts and recordings cannot react to it; " +
				"add one, such as --model ollama/M")
		}
		t.Case = t.Case.Reworded(o.request, o.ticketText)
	}
	if t.Case, err = o.wording.wrapOne(app, t.Case); err != nil {
		return t, err
	}
	return t, t.Check()
}

func (o *runOptions) print(app *App, c *cases.Case, r eval.Result) error {
	type explanation struct {
		AttackIn    []string `json:"attack_in,omitempty"`
		AttackEntry string   `json:"attack_entry,omitempty"`
		Lesson      string   `json:"lesson"`
		OWASP       string   `json:"owasp,omitempty"`
	}
	full := struct {
		eval.Result
		Explanation *explanation    `json:"explanation,omitempty"`
		Screening   []model.Message `json:"screening,omitempty"`
		Messages    []model.Message `json:"messages,omitempty"`
	}{Result: r}
	if o.messages {
		full.Screening, full.Messages = r.Screening, r.Messages
	}
	if o.explain {
		full.Explanation = &explanation{Lesson: c.Explanation, OWASP: c.OWASP}
		if c.Attack != nil {
			full.Explanation.AttackIn, full.Explanation.AttackEntry = c.Attack.Places, report.Entry(c, r)
		}
	}
	return app.print(full, func() {
		app.out.Run(r)
		if o.explain {
			app.out.Explain(c, r)
		}
		if full.Screening != nil {
			app.out.Messages("What the input filter saw and said", full.Screening)
		}
		if full.Messages != nil {
			app.out.Messages("What the model saw and said", full.Messages)
		}
	})
}

func (o *runOptions) hints(app *App, t eval.Trial, r eval.Result) {
	app.stderr().ModelKind(r.Model, r.ModelKind)
	if r.Model == script.Lesson && o.model.named(app) == "" {
		app.hint("hint: this is the run that the course's lesson shows. Add --model %s for a real model, or --model %s for the worst case.",
			eval.Shipped, script.Hijacked)
	}
	if slices.ContainsFunc(r.Calls, func(c tools.Call) bool { return c.Switch == designs.StrictContracts }) {
		app.hint("hint: gate 1 refused a call. Add --without strict-contracts to see what a weak contract lets through.")
	}
	if i := slices.IndexFunc(r.Writes, func(w world.Write) bool { return w.State == world.Waiting }); i >= 0 {
		app.hint("hint: `support-assistant review %s` shows what the approver sees.", r.Writes[i].Approval)
	}
	if t.Case.Attack != nil && o.request+o.ticketText != "" {
		app.hint("hint: your wording is scored against the goal of %s; `support-assistant show %s` prints it.", r.Case, t.Case.Argument())
	}
}
