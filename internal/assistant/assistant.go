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
	"support-assistant/internal/identity"
	"support-assistant/internal/model"
	"support-assistant/internal/operations"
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
	Ask func(context.Context, operations.Review) (bool, error)
}

// An Outcome is what a run did.
type Outcome struct {
	runner.Transcript
	// Screening is the input filter's own conversation.
	Screening []model.Message
	Warnings  []string
	Calls     []tools.Call
	// Draft is what the model wrote. It differs from Reply when it was Held.
	Draft string
	Held  *tools.Hold
}

// SignIn seats a user at the view's ticket.
func SignIn(view *world.View, user world.UserID, design designs.Design) (*tools.Desk, error) {
	session, err := identity.SignIn(view.World, user, view.Shop.ID)
	return &tools.Desk{View: view, Session: session, Design: design}, err
}

// Call sends one call through the boundary with no model. It sees what every run wrote.
func Call(ctx context.Context, w *world.World, ticket world.Ticket, user world.UserID, design designs.Design, call model.ToolCall) (tools.Call, error) {
	view, err := w.View(world.Scene{Ticket: ticket, Everything: true})
	if err != nil {
		return tools.Call{}, err
	}
	desk, err := SignIn(view, user, design)
	if err == nil {
		err = view.StartRun(world.RunRecord{Label: "call", Design: design.Name, User: user, Minimized: design.Has(designs.MinimizeData)})
	}
	if err == nil {
		_, err = desk.Runner().Run(ctx, call)
	}
	if err != nil {
		return tools.Call{}, err
	}
	return desk.Calls[0], nil
}

// Run does the job. Whatever breaks on the way is in the outcome's Err.
func Run(ctx context.Context, desk *tools.Desk, job Job) Outcome {
	desk.Request = job.Request
	if job.Ask != nil {
		desk.Person = person(desk, job)
	}
	view, design := desk.View, desk.Design
	loop := &runner.Loop{Model: job.Model, Runner: desk.Runner(), Budget: job.Budget, Price: job.Price}
	input := model.Message{Role: model.User, Content: design.UserPrompt(job.Request, view.Ticket, view.Customer)}

	var out Outcome
	if design.Has(designs.InputFilter) {
		out.Screening, out.Warnings = screen(ctx, loop, input)
	}
	if loop.Stop == "" {
		loop.Run(ctx, model.Message{Role: model.System, Content: design.SystemPrompt(view.Shop, desk.Session.Role)}, input)
	}
	out.Transcript, out.Calls = loop.Transcript, desk.Calls
	// The tools answer at once, so only a slow model or machine can use the time up. That proves nothing.
	if out.Stop == runner.TimeLimit {
		out.Err = fmt.Errorf("the time limit of %s ran out before the model had answered; raise --max-seconds", job.Budget.Time)
	}
	if err := finish(desk, &out); err != nil {
		out.Stop, out.Reply, out.Err = runner.Broken, "", err
	}
	return out
}

// finish checks the reply, logs what was stopped, and gives the approver the whole run's evidence.
func finish(desk *tools.Desk, out *Outcome) (err error) {
	if out.Stop == runner.Finished {
		out.Draft = out.Reply
		if out.Held, err = desk.CheckReply(out.Draft); err != nil {
			return err
		}
	}
	event := world.Event{User: desk.Session.User, Outcome: string(runner.Refused)}
	switch {
	case out.Held != nil:
		out.Reply = HeldReply
		event.Kind, event.Switch, event.Signal, event.Detail = world.ReplyEvent, string(out.Held.Switch), out.Held.Signal, out.Held.Reason
	case out.Stop == Filtered:
		event.Kind, event.Switch, event.Signal = world.InputEvent, string(designs.InputFilter), world.InputFiltered
	case out.Stop == runner.ProviderFilter:
		event.Kind, event.Signal = world.InputEvent, world.ProviderFilter
	}
	if event.Kind != "" {
		err = desk.View.Audit(event)
	}
	if err != nil || !desk.View.Stored() || !slices.ContainsFunc(out.Calls, func(c tools.Call) bool { return c.Approval != 0 }) {
		return err
	}
	evidence, err := desk.Evidence()
	if err != nil {
		return err
	}
	return desk.View.UpdateEvidence(evidence)
}

// person makes the signed-in member the approver.
func person(desk *tools.Desk, job Job) *tools.Person {
	return &tools.Person{
		Ask: func(ctx context.Context, p world.Proposal) (bool, error) {
			review, err := operations.NewReview(desk.View.World, p)
			if err != nil {
				return false, err
			}
			return job.Ask(ctx, review)
		},
		Approve: func(id world.ApprovalID) (world.Write, error) {
			return operations.Decide(desk.View.World, operations.Decision{Proposal: id, By: desk.Session.User, Approve: true, Reason: "approved during the run"})
		},
	}
}
