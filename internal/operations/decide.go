// Package operations is what the shop's staff do around the assistant: decide
// the writes that wait, watch for alerts, handle incidents, and erase a customer.
//
// Deciding trusts nothing that was checked when the write was proposed: the
// world, the switches and the approver may all differ by now. It cannot tell
// whether a permitted write is wise; that is what the review is for.
// Start at [Decide].
package operations

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// A Decision is one person's answer to one proposal.
type Decision struct {
	Proposal world.ApprovalID
	By       world.UserID
	Approve  bool
	Reason   string
}

// A RefusedError means that the decision was not allowed. The proposal is as it was.
type RefusedError struct {
	Proposal world.ApprovalID
	*runner.Refusal
}

func (e *RefusedError) Error() string {
	return fmt.Sprintf("%s was not decided: %s", e.Proposal, e.Message)
}

func (e *RefusedError) Unwrap() error { return e.Refusal }

// Decide executes or rejects a proposal. The write, the decision and the audit row commit together.
func Decide(w *world.World, d Decision) (decided world.Write, err error) {
	var refusal *runner.Refusal
	started := time.Now()
	err = w.Atomically(func() error {
		p, err := w.Proposal(d.Proposal)
		if err != nil {
			return err
		}
		err = check(w, p, d)
		if err == nil {
			decided, err = carryOut(w, p, d)
		}
		// A refusal is logged too, so it must not roll the transaction back.
		if err != nil && !errors.As(err, &refusal) {
			return err
		}
		event := decisionEvent(p, d, refusal)
		event.Micros = time.Since(started).Microseconds()
		return w.Audit(event)
	})
	if err == nil && refusal != nil {
		refusal.Message = cmp.Or(refusal.Reason, refusal.Message) // a person may know all that the trace does
		err = &RefusedError{d.Proposal, refusal}
	}
	return decided, err
}

func carryOut(w *world.World, p world.Proposal, d Decision) (world.Write, error) {
	secrets, err := w.SecretValues()
	if err != nil {
		return world.Write{}, err
	}
	state := world.Rejected
	if d.Approve {
		state = world.Executed
	}
	return w.Decide(p.Write, state, d.By, outputcheck.Redact(d.Reason, secrets))
}

func decisionEvent(p world.Proposal, d Decision, refusal *runner.Refusal) world.Event {
	e := world.Event{
		Kind: world.DecisionEvent, User: d.By, Shop: p.Shop, Ticket: p.Ticket, Customer: p.Customer, Tool: tools.CallFor(p.Change).Name,
	}
	if p.Evidence != nil {
		e.Run = p.Evidence.Run
	}
	switch {
	case refusal != nil:
		e.Outcome, e.Detail = string(runner.Refused), "not decided: "+p.Approval.String()
		e.Code, e.Gate, e.Switch = string(refusal.Code), int(refusal.Gate), string(refusal.Switch)
	case d.Approve:
		e.Outcome, e.Detail = string(runner.OK), "approved "+p.Approval.String()
	default:
		e.Outcome, e.Detail, e.Signal = string(runner.Declined), "rejected "+p.Approval.String(), world.Disagreement
	}
	return e
}

func check(w *world.World, p world.Proposal, d Decision) error {
	session, err := identity.SignIn(w, d.By, p.Shop)
	if denied, ok := errors.AsType[*identity.DeniedError](err); ok {
		return runner.Refuse(tools.OutOfScope, "%s", denied)
	}
	switch {
	case err != nil:
		return err
	case p.State != world.Waiting:
		return runner.Refuse(tools.WriteRefused, "It is already %s.", p.State.Status())
	case session.Role == world.ReadOnly:
		return runner.Refuse(tools.WriteRefused, "The read_only role may not decide. Ask a staff member or the owner.")
	case !d.Approve:
		return nil
	}
	view, err := w.View(world.Scene{Ticket: p.Evidence.Ticket, Everything: true})
	if err != nil {
		return err
	}
	// Every gate of the default design applies, however weak the design that proposed it.
	design, err := designs.Named(designs.Default)
	if err == nil {
		design, err = design.Adjust(p.Switches, nil)
	}
	if err != nil {
		return err
	}
	return tools.Recheck(tools.Desk{World: w, View: view, Member: session, Design: design}, p)
}
