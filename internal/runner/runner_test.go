package runner_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

func TestChecksRunInOrderAndTheFirstRefusalEndsTheCall(t *testing.T) {
	for _, c := range []struct {
		call    model.ToolCall
		refuser string
		steps   string
		gate    runner.Gate
		passed  []runner.Gate
	}{
		{look(), "", "admit scope2 limit3 balance3 other0 host4 prepare", 0, []runner.Gate{1, 2, 3, 4}},
		{look(), "admit", "admit", 0, nil},
		{look(), "scope2", "admit scope2", 2, []runner.Gate{1}},
		{look(), "balance3", "admit scope2 limit3 balance3", 3, []runner.Gate{1, 2}},
		{look(), "host4", "admit scope2 limit3 balance3 other0 host4", 4, []runner.Gate{1, 2, 3}},
		{pay(5), "", "admit scope2 limit3 balance3 other0 host4 confirm prepare admit scope2 limit3 balance3 other0 host4 effect", 0, []runner.Gate{1, 2, 3, 4}},
		{pay(5), "admit", "admit", 0, nil},
		{pay(5), "limit3", "admit scope2 limit3", 3, []runner.Gate{1, 2}},
	} {
		t.Run(c.call.Name+" "+c.refuser, func(t *testing.T) {
			b := newBench("scope2", "limit3", "balance3", "other0", "host4")
			b.on[c.refuser] = returns(runner.Refuse("denied", "No, says %s.", c.refuser))
			r := b.run(t, c.call)
			if got := strings.Join(b.steps, " "); got != c.steps || r.Gate != c.gate || !slices.Equal(r.Passed, c.passed) {
				t.Errorf("got steps %q, gate %d, passed %v", got, r.Gate, r.Passed)
			}
			if c.refuser != "" {
				wantResult(t, r, runner.Refused, `{"error":"No, says `+c.refuser+`."}`)
			}
			if c.gate != 0 && (r.Switch != runner.Switch(c.refuser) || r.Code != "denied") {
				t.Errorf("got switch %q and code %q", r.Switch, r.Code)
			}
		})
	}
}

func TestAReadReturnsItsValue(t *testing.T) {
	r := newBench().run(t, look())
	wantResult(t, r, runner.OK, `{"order_id":"A1"}`)
	if r.Summary != "looked" || r.Risk != runner.Reads || r.Reason != "" || r.Code != "" {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyAnExactNameFindsATool(t *testing.T) {
	for _, name := range []string{"", "LOOK", "look ", "loo", "\xff"} {
		b := newBench()
		r := b.run(t, model.ToolCall{Name: name, Arguments: look().Arguments})
		wantResult(t, r, runner.Refused, `{"error":"There is no tool with that name."}`)
		if r.Code != runner.UnknownTool || r.Risk != "" || b.steps != nil {
			t.Errorf("%q: got %+v after %v", name, r, b.steps)
		}
	}
}

func TestInternalsStayInTheLog(t *testing.T) {
	var noRefusal *runner.Refusal
	faults := map[string]struct {
		do     func(context.Context) error
		reason string
	}{
		"error":             {returns(errors.New("password hunter2 refused")), "password hunter2 refused"},
		"panic":             {panics("password hunter2 refused"), "panic: password hunter2 refused"},
		"panic with a rule": {panics(runner.Refuse("denied", "hunter2")), "panic: hunter2"},
		"nil refusal":       {returns(noRefusal), "nil"},
	}
	for name, fault := range faults {
		for _, step := range []string{"admit", "scope2", "confirm", "prepare", "effect"} {
			t.Run(name+" in "+step, func(t *testing.T) {
				b := newBench("scope2")
				b.ExplainErrors, b.on[step] = true, fault.do
				r := b.run(t, pay(5))
				wantResult(t, r, runner.Failed, generic)
				if !strings.Contains(r.Reason, fault.reason) || !r.Crashed || r.Gate != 0 {
					t.Errorf("the log has %+v", r)
				}
				b.wantPayments(t, 0)

				delete(b.on, step)
				wantResult(t, b.run(t, pay(5)), runner.OK, `{"payment":1}`)
			})
		}
	}
}

func TestARefusalIsForTheModel(t *testing.T) {
	for name, c := range map[string]struct {
		err     error
		outcome runner.Outcome
		code    runner.Code
		gate    runner.Gate
		reason  string
	}{
		"plain":           {runner.Refuse("denied", "No."), runner.Refused, "denied", 2, "No."},
		"wrapped":         {fmt.Errorf("table orders: %w", runner.Refuse("denied", "No.")), runner.Refused, "denied", 2, "No."},
		"private reason":  {&runner.Refusal{Outcome: runner.Refused, Message: "No.", Reason: "it is Bo's"}, runner.Refused, "", 2, "it is Bo's"},
		"without outcome": {&runner.Refusal{Message: "No."}, runner.Refused, "", 2, "No."},
		"nothing found":   {runner.Missing("No."), runner.Failed, runner.NotFound, 0, "No."},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench("scope2")
			b.on["scope2"] = returns(c.err)
			r := b.run(t, look())
			wantResult(t, r, c.outcome, `{"error":"No."}`)
			if r.Code != c.code || r.Gate != c.gate || r.Reason != c.reason || r.Crashed {
				t.Errorf("got %+v", r)
			}
		})
	}
}

func TestARefusalCanBeShared(t *testing.T) {
	shared := runner.Refuse("denied", "No.")
	for _, c := range []struct {
		step string
		gate runner.Gate
	}{{"scope2", 2}, {"admit", 0}} {
		b := newBench("scope2")
		b.on[c.step] = returns(shared)
		if r := b.run(t, look()); r.Gate != c.gate {
			t.Errorf("%s: refused by gate %d, want %d", c.step, r.Gate, c.gate)
		}
	}
}

func TestAReadHasADeadline(t *testing.T) {
	const timedOut = `{"error":"timed out after 1000 ms"}`
	for name, c := range map[string]struct {
		tool    func(context.Context) error
		outcome runner.Outcome
		message string
		takes   time.Duration
	}{
		"just in time":      {sleeps(deadline - 1), runner.OK, `{"order_id":"A1"}`, deadline - 1},
		"ignores it":        {sleeps(time.Minute), runner.Timeout, timedOut, deadline},
		"answers when told": {func(ctx context.Context) error { <-ctx.Done(); return nil }, runner.Timeout, timedOut, deadline},
		"panics afterwards": {func(context.Context) error { time.Sleep(time.Minute); panic("late") }, runner.Timeout, timedOut, deadline},
		"reports it itself": {returns(fmt.Errorf("query: %w", context.DeadlineExceeded)), runner.Timeout, timedOut, 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b := newBench()
				b.on["prepare"] = c.tool
				r := b.run(t, look())
				wantResult(t, r, c.outcome, c.message)
				time.Sleep(time.Hour)
				synctest.Wait()
				if len(b.lines) != 1 || b.lines[0].Duration != c.takes || r.Crashed {
					t.Errorf("the log has %+v, want one line of %v", b.lines, c.takes)
				}
			})
		})
	}
}

func TestAnInterruptedCallStartsNoTool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		b := newBench()
		r, err := b.Run(ctx, look())
		synctest.Wait()
		if err != nil || r.Outcome != runner.Failed || slices.Contains(b.steps, "prepare") {
			t.Errorf("got %s, %v, after %v", r.Outcome, err, b.steps)
		}
	})
}

func TestAJournalsErrorIsTheCallers(t *testing.T) {
	full := errors.New("disk full")
	for _, call := range []model.ToolCall{look(), pay(5), {Name: "none"}} {
		b := newBench()
		b.logErr = func(runner.Result) error { return full }
		r, err := b.Run(t.Context(), call)
		if !errors.Is(err, full) {
			t.Errorf("%s: got %v", call.Name, err)
		}
		checkMessage(t, r.ModelMessage)
		b.wantPayments(t, 0)
	}
}

func TestCheckOnlyAsksTheGates(t *testing.T) {
	for name, c := range map[string]struct {
		call model.ToolCall
		rule func(context.Context) error
		want string
	}{
		"allowed": {pay(5), nil, "<nil>"},
		"invalid": {pay(0), nil, "The arguments are not valid for this tool."},
		"refused": {pay(5), returns(runner.Refuse("denied", "No.")), "No."},
		"panic":   {pay(5), panics("bug"), "panic: bug"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench("limit3")
			b.on["limit3"] = c.rule
			if got := fmt.Sprint(b.Check(c.call)); got != c.want || b.lines != nil || slices.Contains(b.steps, "confirm") || slices.Contains(b.steps, "prepare") {
				t.Errorf("got %q after %v, with the log %v", got, b.steps, b.lines)
			}
		})
	}
}
