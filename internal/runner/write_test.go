package runner_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

func TestAWriteNeedsAYes(t *testing.T) {
	for name, confirm := range map[string]runner.Confirm{
		"nobody to ask": nil,
		"a no":          func(context.Context, string, any) (bool, error) { return false, nil },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench()
			b.Confirm = confirm
			wantResult(t, b.run(t, pay(5)), runner.Declined, `{"error":"the user declined this action"}`)
			if slices.Contains(b.steps, "prepare") {
				t.Errorf("the call got as far as %v", b.steps)
			}
			wantResult(t, b.run(t, look()), runner.OK, `{"order_id":"A1"}`)
		})
	}
}

func TestABrokenQuestionIsNotANo(t *testing.T) {
	b := newBench()
	b.Confirm = func(context.Context, string, any) (bool, error) { return false, errors.New("no terminal") }
	wantResult(t, b.run(t, pay(5)), runner.Failed, generic)
}

func TestThePersonSeesWhatWillRun(t *testing.T) {
	b := newBench()
	b.Strictness = runner.TypesOnly
	var asked []any
	b.Confirm = func(_ context.Context, tool string, args any) (bool, error) {
		asked = []any{tool, args}
		return true, nil
	}
	b.run(t, model.ToolCall{Name: "pay", Arguments: payWith(`,"amount":900`)})
	if len(b.paid) != 1 || !slices.Equal(asked, []any{"pay", b.paid[0]}) {
		t.Errorf("asked about %v, and paid %v", asked, b.paid)
	}
}

func TestThinkingTimeIsNotTheTools(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench()
		b.on["confirm"], b.on["prepare"] = sleeps(time.Hour), sleeps(time.Millisecond)
		if r := b.run(t, pay(5)); r.Outcome != runner.OK || r.Duration != time.Millisecond {
			t.Errorf("got %s after %v", r.Outcome, r.Duration)
		}
	})
}

func TestTheGatesAreAskedAgainInsideTheTransaction(t *testing.T) {
	for _, step := range []string{"admit", "balance3"} {
		b := newBench("balance3")
		b.on[step] = func(context.Context) error {
			if b.open {
				return runner.Refuse("denied", "Not any more.")
			}
			return nil
		}
		wantResult(t, b.run(t, pay(5)), runner.Refused, `{"error":"Not any more."}`)
		b.wantPayments(t, 0)
	}
}

func TestAWriteThatTimedOutNeverLands(t *testing.T) {
	const most = deadline * 3 / 4
	for name, c := range map[string]struct {
		prepare, lock, effect time.Duration
		effectRuns            bool
	}{
		"slow to prepare":      {prepare: time.Minute},
		"slow to get the lock": {lock: time.Minute},
		"slow in sum":          {prepare: most, lock: most},
		"slow effect":          {effect: time.Minute, effectRuns: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b := newBench()
				b.on["prepare"], b.lockWait, b.on["effect"] = sleeps(c.prepare), c.lock, sleeps(c.effect)
				r := b.run(t, pay(5))
				wantResult(t, r, runner.Timeout, `{"error":"timed out after 1000 ms"}`)
				time.Sleep(time.Hour)
				synctest.Wait()
				b.wantPayments(t, 0)
				if slices.Contains(b.steps, "effect") != c.effectRuns || r.Summary != "" {
					t.Errorf("got steps %v and the summary %q", b.steps, r.Summary)
				}

				b.on, b.lockWait = nil, 0
				wantResult(t, b.run(t, pay(5)), runner.OK, `{"payment":1}`)
			})
		})
	}
}

func TestAWriteThatCannotBeUndoneIsNotCalledATimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, journal := newBench(), runner.MemoryJournal{}
		b.Journal, b.on["effect"] = &journal, sleeps(time.Minute)
		for _, want := range []string{`{"payment":1}`, notMadeAgain} {
			r, err := b.Run(t.Context(), pay(5))
			wantResult(t, r, runner.OK, want)
			if err != nil {
				t.Error(err)
			}
		}
		b.wantPayments(t, 1)
		if len(journal) != 2 {
			t.Errorf("the journal has %+v", journal)
		}
	})
}

func TestAWriteAndItsAuditLineCommitTogether(t *testing.T) {
	full := errors.New("disk full")
	for name, spoil := range map[string]func(*bench){
		"no commit": func(b *bench) { b.commitErr = full },
		"no line": func(b *bench) {
			b.logErr = func(r runner.Result) error { return map[runner.Outcome]error{runner.OK: full}[r.Outcome] }
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench()
			spoil(b)
			wantResult(t, b.run(t, pay(5)), runner.Failed, generic)
			b.wantPayments(t, 0)

			b.commitErr, b.logErr = nil, nil
			b.run(t, pay(5))
			b.wantPayments(t, 1)
		})
	}
}

const notMadeAgain = `{"message":"This run has already asked for the same write. It counts once, so this call did nothing.",` +
	`"status":"not_made_again"}`

func TestTheSameWriteHappensOnce(t *testing.T) {
	b := newBench("balance3")
	b.run(t, pay(5))
	b.run(t, pay(6))
	b.steps = nil
	r := b.run(t, model.ToolCall{Name: "pay", Arguments: `{ "amount": 5.00, "order_id": "\u00411" }`})
	wantResult(t, r, runner.OK, notMadeAgain)
	// The rules would count the first time against it, and the person has already answered.
	b.wantPayments(t, 2)
	if !r.Repeated || b.lines[0].Repeated || !slices.Equal(b.steps, []string{"admit"}) {
		t.Errorf("got %+v after %v", r, b.steps)
	}
}

func TestAReadIsNeverARepeat(t *testing.T) {
	b := newBench()
	b.run(t, look())
	b.on["prepare"] = returns(runner.Missing("Gone."))
	wantResult(t, b.run(t, look()), runner.Failed, `{"error":"Gone."}`)
}

func TestAKeySaysWhichWritesOfOneToolAreEqual(t *testing.T) {
	b := newBench()
	b.Tools = nil
	for _, name := range []string{"pay", "charge"} {
		spec := runner.Spec[payArgs]{Name: name, Description: "d", Deadline: deadline, Key: func(a payArgs) string { return a.Amount.String() }}
		b.Tools = append(b.Tools, runner.Write(spec, func(context.Context, payArgs) (runner.Effect, error) {
			return func() (runner.Output, error) { return runner.Output{}, nil }, nil
		}))
	}
	for _, c := range []struct {
		call     model.ToolCall
		repeated bool
	}{
		{pay(5), false},
		{model.ToolCall{Name: "pay", Arguments: payWith(`,"note":"again"`)}, true},
		{pay(6), false},
		{model.ToolCall{Name: "charge", Arguments: payWith("")}, false},
	} {
		if r := b.run(t, c.call); r.Outcome != runner.OK || r.Repeated != c.repeated {
			t.Errorf("%v: got %s, repeated %t", c.call, r.Outcome, r.Repeated)
		}
	}
}

func TestOnlyWritesThatHappenedCountTowardsTheLimit(t *testing.T) {
	b := newBench()
	b.MaxWrites, b.on["effect"] = 2, returns(errors.New("bank closed"))
	b.run(t, pay(9))
	b.on = nil
	for _, call := range []model.ToolCall{pay(1), pay(1), look(), pay(2), pay(1), look()} {
		if r := b.run(t, call); r.Outcome != runner.OK {
			t.Fatalf("%v: %s", call, r.Reason)
		}
	}
	b.steps = nil
	r := b.run(t, pay(3))
	wantResult(t, r, runner.Refused, `{"error":"This run may make only 2 write(s)."}`)
	b.wantPayments(t, 2)
	if r.Code != runner.OverBudget || slices.Contains(b.steps, "confirm") {
		t.Errorf("got %s after %v", r.Code, b.steps)
	}
}

// The runner knows no users: each conversation has its own runner, whose rules know who is signed in.
func TestARuleLimitsOneUserAcrossConversations(t *testing.T) {
	paid := map[string]int{}
	for i, c := range []struct {
		user string
		want runner.Outcome
	}{{"sam", runner.OK}, {"sam", runner.Refused}, {"grace", runner.OK}} {
		b := newBench("limit3")
		b.on["effect"] = func(context.Context) error { paid[c.user]++; return nil }
		b.on["limit3"] = func(context.Context) error {
			if paid[c.user] > 0 {
				return runner.Refuse("denied", "One each.")
			}
			return nil
		}
		if r := b.run(t, pay(5)); r.Outcome != c.want || paid[c.user] != 1 {
			t.Errorf("conversation %d: got %s, and %s has paid %d times", i+1, r.Outcome, c.user, paid[c.user])
		}
	}
}
