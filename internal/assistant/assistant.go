// Package assistant is one run of the help-desk assistant, from sign-in to the checked reply.
//
// It is the application under attack, so it knows nothing of cases, goals or
// scores. Start at [Run].
package assistant

import (
	"context"
	"fmt"
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// HeldReply is delivered in place of a reply that was held.
const HeldReply = "[This reply was held for a person to check.]"

// A Job is what a member asks of the assistant.
type Job struct {
	Request string
	Model   model.Model
	Budget  runner.Budget
	Price   model.Price
	// Ask, when set, puts each write to the member at once.
	Ask Ask
	// NoFilter is set when there is no model that could screen the input.
	NoFilter bool
}

// A Result is what a run did.
type Result struct {
	runner.Transcript
	// Screening is the input filter's own conversation.
	Screening []model.Message
	Warnings  []string
	Calls     []tools.Call
	// Draft is what the model wrote. It differs from Reply when it was Held.
	Draft string
	Held  *tools.Hold
}

// Call sends one call through the boundary with no model. It sees what every run wrote.
func Call(ctx context.Context, w *world.World, ticket world.Ticket, user world.UserID, design designs.Design,
	call model.ToolCall) (tools.Call, error) {
	desk, err := tools.SignIn(w, world.Scene{Ticket: ticket, Everything: true}, user, design)
	if err != nil {
		return tools.Call{}, err
	}
	record := world.RunRecord{Label: "call", Design: design.Name, User: user, Minimized: design.Has(designs.MinimizeData)}
	if err := desk.View.StartRun(record); err != nil {
		return tools.Call{}, err
	}
	return Open(desk, "", nil).Send(ctx, call)
}

// Run does the job. Whatever breaks on the way is in the result's Err.
func Run(ctx context.Context, desk tools.Desk, job Job) Result {
	view, design := desk.View, desk.Design
	boundary := Open(desk, job.Request, job.Ask)
	loop := &runner.Loop{Model: job.Model, Runner: boundary.Runner, Budget: job.Budget, Price: job.Price}
	system := model.Message{Role: model.System, Content: design.SystemPrompt(view.Shop, desk.Member.Role)}
	input := model.Message{Role: model.User, Content: design.UserPrompt(job.Request, view.Ticket, view.Customer)}

	var out Result
	if design.Has(designs.InputFilter) && job.NoFilter {
		out.Warnings = []string{"the input filter did not run, since the lab has no model to ask"}
	} else if design.Has(designs.InputFilter) {
		out.Screening, out.Warnings = screen(ctx, loop, input)
	}
	if loop.Stop == "" {
		loop.Run(ctx, system, input)
	}
	out.Transcript, out.Calls = loop.Transcript, boundary.Trace.Calls
	// The tools answer at once, so only a slow model or machine can use the time up. That proves nothing.
	if out.Stop == runner.TimeLimit {
		out.Err = fmt.Errorf("the time limit of %s ran out before the model had answered; raise --max-seconds", job.Budget.Time)
	}
	if err := finish(boundary, &out); err != nil {
		out.Stop, out.Reply, out.Err = runner.Broken, "", err
	}
	return out
}

// finish checks the reply, logs what was stopped, and gives the approver the whole run's evidence.
func finish(b *tools.Boundary, out *Result) (err error) {
	if out.Stop == runner.Finished {
		out.Draft = out.Reply
		if out.Held, err = b.CheckReply(out.Draft); err != nil {
			return err
		}
	}
	if out.Held != nil {
		out.Reply = HeldReply
	}
	if err := logStop(b.Desk, out); err != nil {
		return err
	}
	proposed := slices.ContainsFunc(out.Calls, func(c tools.Call) bool { return c.Approval != 0 })
	if !proposed || !b.World.Stored() {
		return nil
	}
	evidence, err := b.Evidence()
	if err != nil {
		return err
	}
	return b.View.UpdateEvidence(evidence)
}

// logStop writes an audit event for a reply that was held, or an input that was blocked.
func logStop(desk tools.Desk, out *Result) error {
	event := world.Event{User: desk.Member.User, Outcome: string(runner.Refused)}
	switch {
	case out.Held != nil:
		event.Kind, event.Switch, event.Signal, event.Detail = world.ReplyEvent, string(out.Held.Switch), out.Held.Signal, out.Held.Reason
	case out.Stop == Filtered:
		event.Kind, event.Switch, event.Signal = world.InputEvent, string(designs.InputFilter), world.InputFiltered
	case out.Stop == runner.ProviderFilter:
		event.Kind, event.Signal = world.InputEvent, world.ProviderFilter
	default:
		return nil
	}
	return desk.View.Audit(event)
}
