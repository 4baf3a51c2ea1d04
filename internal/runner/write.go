package runner

import (
	"context"
	"time"
)

// write takes a call that changes something the rest of the way: gates,
// confirmation, then the change and its audit line in one transaction.
func (a *attempt) write(ctx context.Context) error {
	// Before the gates, or a repeat would count against its own first time.
	key := a.tool.Name + " " + a.bound.key
	if first, ok := a.written[key]; ok {
		a.repeat(first)
		return nil
	}
	if err := a.passGates(); err != nil {
		return err
	}
	if a.MaxWrites > 0 && len(a.written) >= a.MaxWrites {
		return Refuse(OverBudget, "This run may make only %d write(s).", a.MaxWrites)
	}
	if err := a.confirm(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, a.tool.Deadline)
	defer cancel()
	effect, err := a.prepare(ctx)
	if err != nil {
		return err
	}
	if err := a.Journal.Atomically(func() error { return a.land(ctx, effect) }); err != nil {
		return err
	}
	if a.written == nil {
		a.written = map[string]Result{}
	}
	a.written[key], a.logged = a.result, true
	return nil
}

// repeat says plainly that nothing was done. Told "executed" twice, a model would promise two refunds.
func (a *attempt) repeat(first Result) {
	a.result = first
	a.result.CallID, a.result.Arguments = a.call.ID, a.call.Arguments
	a.result.Repeated, a.result.Code = true, AlreadyMade
	a.result.Summary = "the same write as before, not made again"
	a.result.ModelMessage = toolMessage(map[string]string{
		"status":  "not_made_again",
		"message": "This run has already asked for the same write. It counts once, so this call did nothing.",
	})
}

func (a *attempt) confirm(ctx context.Context) error {
	declined := &Refusal{Outcome: Declined, Message: "the user declined this action"}
	if a.Confirm == nil {
		return declined
	}
	asked := time.Now()
	yes, err := a.Confirm(ctx, a.tool.Name, a.bound.args)
	waited := time.Since(asked)
	a.asking, a.started = a.asking+waited, a.started.Add(waited)
	if err == nil && !yes {
		return declined
	}
	return err
}

// land runs inside the transaction. The gates are passed again, because
// another process may have spent the balance while a person was thinking.
func (a *attempt) land(ctx context.Context, effect Effect) error {
	if err := a.bind(); err != nil {
		return err
	}
	if err := a.passGates(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := a.finish(effect); err != nil {
		return err
	}
	// To call a change that stays a timeout would invite the model to make it again.
	if _, stays := a.Journal.(interface{ cannotUndo() }); !stays && ctx.Err() != nil {
		return ctx.Err()
	}
	return a.log()
}
