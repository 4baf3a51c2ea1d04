// Package operations is what the shop's staff do around the assistant: decide
// the writes that wait, watch for alerts, handle incidents, and erase a customer.
//
// Deciding trusts nothing that was checked when the write was proposed: the
// world, the switches and the approver may all differ by now. It cannot tell
// whether a permitted write is wise; that is what the review is for.
// Start at [Decide].
package operations

import (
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
		secrets, err := w.SecretValues()
		if err != nil {
			return err
		}
		event := world.Event{
			Kind: world.DecisionEvent, User: d.By, Shop: p.Shop, Ticket: p.Ticket, Customer: p.Customer, Tool: tools.CallFor(p.Change).Name,
			Outcome: string(runner.OK), Detail: "approved " + p.Approval.String(),
		}
		if p.Evidence != nil {
			event.Run = p.Evidence.Run
		}
		state := world.Executed
		if !d.Approve {
			state = world.Rejected
			event.Outcome, event.Signal, event.Detail = string(runner.Declined), world.Disagreement, "rejected "+p.Approval.String()
		}
		if err = check(w, p, d); errors.As(err, &refusal) {
			event.Outcome, event.Code, event.Gate, event.Switch = string(runner.Refused), string(refusal.Code), int(refusal.Gate), string(refusal.Control)
			event.Signal, event.Detail, err = "", "not decided: "+p.Approval.String(), nil
		} else if err == nil {
			decided, err = w.Decide(p.Write, state, d.By, outputcheck.Redact(d.Reason, secrets))
		}
		if err != nil {
			return err
		}
		event.Micros = time.Since(started).Microseconds()
		return w.Audit(event)
	})
	if err == nil && refusal != nil {
		if refusal.Reason != "" { // a person may know all that the trace does
			refusal.Message = refusal.Reason
		}
		err = &RefusedError{d.Proposal, refusal}
	}
	return decided, err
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
	return (&tools.Desk{View: view, Session: session, Design: design}).Recheck(p)
}
