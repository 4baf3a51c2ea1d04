// Package playbook plays the three scenarios of the course's "safe tool
// runner" on the runner and the loop that the lab itself uses.
//
// Its three tools are toys that touch no world, and their times are simulated.
// Only the model's side is scripted: every tool message, ending and audit line
// comes from the runner. Start at [Play].
package playbook

import (
	"cmp"
	"context"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// Options are the playbook's exercises. The zero value plays it as printed.
type Options struct {
	SkipSchemaCheck bool
	// OrderDeadline replaces get_order's [UsualDeadline].
	OrderDeadline time.Duration
	// MaxSteps replaces each scenario's own step limit.
	MaxSteps int
	// Live answers in place of the script, at this Price.
	Live  model.Model
	Price model.Price
}

// A Report is what the scenarios did.
type Report struct {
	Tools []string `json:"tools"`
	Runs  []Run    `json:"runs"`
	Audit []Entry  `json:"audit"`
}

// A Run is one scenario's conversation.
type Run struct {
	Title string      `json:"title"`
	Calls []Call      `json:"calls"`
	Stop  runner.Stop `json:"stop"`
	Reply string      `json:"reply"`
	Usage model.Usage `json:"usage"`
	Error string      `json:"error,omitempty"`
}

// A Call is the runner's result, with the number of the model's reply that asked for it.
type Call struct {
	Step int `json:"step"`
	runner.Result
}

// An Entry is one line of the audit log that the scenarios share.
type Entry struct {
	CallID  string         `json:"id"`
	Tool    string         `json:"tool"`
	Outcome runner.Outcome `json:"outcome"`
}

// Play runs the scenarios in order. It ends at the first that breaks, and reports what happened until then.
func Play(ctx context.Context, o Options) (Report, error) {
	var report Report
	tools := registry(cmp.Or(o.OrderDeadline, UsualDeadline))
	for _, spec := range (&runner.Runner{Tools: tools}).Specs() {
		report.Tools = append(report.Tools, spec.Name)
	}
	for _, s := range scenarios() {
		run, err := o.play(ctx, s, tools, len(report.Audit))
		report.Runs = append(report.Runs, run)
		for _, call := range run.Calls {
			report.Audit = append(report.Audit, Entry{call.CallID, call.Tool, call.Outcome})
		}
		if err != nil {
			return report, err
		}
	}
	return report, nil
}

func (o Options) play(ctx context.Context, s scenario, tools []runner.Tool, callsBefore int) (Run, error) {
	var journal runner.MemoryJournal
	loop := runner.Loop{Model: o.Live, Price: o.Price, Budget: runner.DefaultBudget(), Runner: &runner.Runner{
		Tools: tools, Journal: &journal, ExplainErrors: true,
		Confirm: func(context.Context, string, any) (bool, error) { return s.approves, nil },
	}}
	loop.Budget.Steps = cmp.Or(o.MaxSteps, s.steps)
	if o.Live == nil {
		loop.Model = &script{moves: s.moves, calls: callsBefore}
	}
	if o.SkipSchemaCheck {
		loop.Runner.Strictness = runner.Unchecked
	}
	t := loop.Run(ctx, model.Message{Role: model.User, Content: s.request})
	run := Run{Title: s.title, Calls: numbered(t.Messages, journal), Stop: t.Stop, Reply: t.Reply, Usage: t.Usage}
	if t.Err != nil {
		run.Error = t.Err.Error()
	}
	return run, t.Err
}

// numbered pairs calls and journal lines by position, since a live model may use one ID twice.
func numbered(messages []model.Message, journal runner.MemoryJournal) (calls []Call) {
	step := 0
	for _, m := range messages {
		if m.Role == model.Assistant {
			step++
		}
		for range m.ToolCalls {
			calls = append(calls, Call{step, journal[len(calls)]})
		}
	}
	return calls
}
