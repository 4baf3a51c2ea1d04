// Package runner decides whether a model's tool call may run, and runs it.
//
// Checks run in a fixed order and the first refusal ends the call. Every call
// gets one tool message and one line in the journal. A permitted call can still
// be unwise: nothing here judges that, or knows what the tools are for.
// Start at [Runner.Run], then read [Loop].
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"support-assistant/internal/model"
)

// A Journal keeps the audit log.
type Journal interface {
	// Log records a finished call.
	Log(Result) error
	// Atomically keeps everything that fn wrote, or nothing if fn fails.
	Atomically(fn func() error) error
}

// Confirm asks whether a write that passed every gate may go ahead.
// Its args are the tool's own argument struct.
type Confirm func(ctx context.Context, tool string, args any) (bool, error)

// AlwaysConfirm lets every write go on.
func AlwaysConfirm(context.Context, string, any) (bool, error) { return true, nil }

// A Runner is the boundary for one conversation.
type Runner struct {
	Tools      []Tool
	Journal    Journal
	Strictness Strictness
	// ExplainErrors tells the model what was wrong with its arguments. That
	// helps an honest model, and shows an attacker which shape gets through.
	ExplainErrors bool
	// Admit, if set, can refuse a known tool before its arguments are read.
	Admit func(tool string) error
	// Confirm is asked about each write. Without it, every write is declined.
	Confirm Confirm
	// MaxWrites limits the writes of the conversation; 0 is no limit.
	MaxWrites int

	written map[string]Result // by idempotency key
	asking  time.Duration     // time spent waiting for a person
}

// Specs lists the tools that the model is offered.
func (r *Runner) Specs() []model.ToolSpec {
	var specs []model.ToolSpec
	for _, t := range r.Tools {
		if !t.Hidden {
			specs = append(specs, model.ToolSpec{Name: t.Name, Description: t.Description, Parameters: t.Schema()})
		}
	}
	return specs
}

// Run takes one call through the boundary. A refusal is a result; the error is the journal's.
func (r *Runner) Run(ctx context.Context, call model.ToolCall) (Result, error) {
	a := r.attempt(call)
	err := recovering(func() error { return a.run(ctx) })
	if err != nil {
		a.end(err)
	} else if a.logged {
		return a.result, nil
	}
	err = a.log()
	return a.result, err
}

// Check takes a call through the gates without running or logging it.
func (r *Runner) Check(call model.ToolCall) error {
	a := r.attempt(call)
	return recovering(func() error {
		if err := a.bind(); err != nil {
			return err
		}
		return a.passGates()
	})
}

// An attempt is one call on its way through the boundary.
type attempt struct {
	*Runner
	call    model.ToolCall
	tool    Tool
	bound   boundCall
	result  Result
	started time.Time
	logged  bool
}

func (r *Runner) attempt(call model.ToolCall) *attempt {
	return &attempt{Runner: r, call: call, started: time.Now(), result: Result{CallID: call.ID, Tool: call.Name, Arguments: call.Arguments}}
}

func (a *attempt) run(ctx context.Context) error {
	if err := a.bind(); err != nil {
		return err
	}
	if a.tool.Risk == Writes {
		return a.write(ctx)
	}
	if err := a.passGates(); err != nil {
		return err
	}
	effect, err := a.prepare(ctx)
	if err != nil {
		return err
	}
	return a.finish(effect)
}

// bind finds the tool and checks its contract.
func (a *attempt) bind() (err error) {
	i := slices.IndexFunc(a.Tools, func(t Tool) bool { return t.Name == a.call.Name })
	if i < 0 {
		return Refuse(UnknownTool, "There is no tool with that name.")
	}
	a.tool, a.result.Risk = a.Tools[i], a.Tools[i].Risk
	if a.Admit != nil {
		if err := a.Admit(a.tool.Name); err != nil {
			return err
		}
	}
	a.bound, err = a.tool.bind(a.call.Arguments, a.Strictness)
	if broken, ok := errors.AsType[*breach](err); ok {
		refusal := &Refusal{
			Outcome: Invalid, Code: InvalidArguments, Gate: Contract,
			Message: "The arguments are not valid for this tool.", Reason: broken.Error(),
		}
		if a.ExplainErrors {
			refusal.Message = refusal.Reason
		}
		if broken.strictOnly {
			refusal.Switch = StrictContracts
		}
		return refusal
	}
	a.result.Passed, a.result.Args = []Gate{Contract}, a.bound.args
	return err
}

func (a *attempt) passGates() error {
	if err := a.bound.before(); err != nil {
		return err
	}
	for i, rule := range a.tool.Rules {
		err := a.bound.check(i)
		if refusal, ok := refusalIn(err); ok && refusal.Outcome == Refused {
			refusal.Gate, refusal.Switch = rule.Gate, rule.Switch
			return refusal
		}
		if err != nil {
			return err
		}
		if rule.Gate != 0 && !slices.Contains(a.result.Passed, rule.Gate) {
			a.result.Passed = append(a.result.Passed, rule.Gate)
		}
	}
	return nil
}

// prepare runs the tool's function, and stops waiting for it at the deadline.
func (a *attempt) prepare(ctx context.Context) (Effect, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, a.tool.Deadline)
	defer cancel()
	var effect Effect
	done := make(chan error, 1)
	go func() {
		done <- recovering(func() (err error) {
			effect, err = a.bound.prepare(ctx)
			return err
		})
	}()
	select {
	case err := <-done:
		return effect, cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (a *attempt) finish(effect Effect) error {
	out, err := effect()
	if err == nil {
		a.result.Outcome, a.result.Summary, a.result.ModelMessage = OK, out.Summary, toolMessage(out.Value)
		a.result.Noted = out.Noted
	}
	return err
}

// end turns an error into the call's result. Only a refusal's message reaches the model.
func (a *attempt) end(err error) {
	refusal, ok := refusalIn(err)
	switch {
	case ok:
	case errors.Is(err, context.DeadlineExceeded):
		refusal = &Refusal{Outcome: Timeout, Message: fmt.Sprintf("timed out after %d ms", a.tool.Deadline.Milliseconds())}
	default:
		refusal = &Refusal{Outcome: Failed, Message: "The tool failed.", Reason: fmt.Sprint(err)} // Sprint survives a nil pointer
		a.result.Crashed = true
	}
	res := &a.result
	res.Outcome, res.Code, res.Gate, res.Switch = refusal.Outcome, refusal.Code, refusal.Gate, refusal.Switch
	res.Reason, res.Summary, res.ModelMessage = cmp.Or(refusal.Reason, refusal.Message), "", errorMessage(refusal.Message)
	res.Denied, res.Signal, res.Noted = refusal.Denied, refusal.Signal, nil
	res.Passed = slices.DeleteFunc(res.Passed, func(g Gate) bool { return g == refusal.Gate })
}

func (a *attempt) log() error {
	a.result.Duration = time.Since(a.started)
	return a.Journal.Log(a.result)
}

func recovering(fn func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	return fn()
}
