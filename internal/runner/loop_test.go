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

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// A scripted model asks for each list of calls in turn, and then says "Done.".
type scripted struct {
	replies  [][]model.ToolCall
	takes    time.Duration
	spoil    func(*model.Response) error
	requests []model.Request
}

func asks(replies ...[]model.ToolCall) *scripted { return &scripted{replies: replies} }

func calls(list ...model.ToolCall) []model.ToolCall { return list }

func keepsAsking() *scripted { return asks(slices.Repeat([][]model.ToolCall{{look()}}, 50)...) }

func (s *scripted) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	step := len(s.requests)
	s.requests = append(s.requests, req)
	if s.takes > 0 {
		select {
		case <-time.After(s.takes):
		case <-ctx.Done():
			return model.Response{}, ctx.Err()
		}
	}
	response := model.Response{Message: model.Message{Role: model.Assistant, Content: "Done."}, Usage: model.Usage{In: 75, Out: 25}}
	if step < len(s.replies) {
		for i, call := range s.replies[step] {
			call.ID = fmt.Sprintf("c%d.%d", step, i)
			response.Message.ToolCalls = append(response.Message.ToolCalls, call)
		}
	}
	if s.spoil == nil {
		return response, nil
	}
	err := s.spoil(&response)
	return response, err
}

// converse holds a conversation at a dollar a reply, and checks that each call got its one tool message.
func (b *bench) converse(ctx context.Context, t *testing.T, m model.Model, budget runner.Budget) runner.Transcript {
	t.Helper()
	loop := runner.Loop{Model: m, Runner: b.Runner, Budget: budget, Price: model.Price{In: 10_000, Out: 10_000}}
	transcript := loop.Run(ctx, model.Message{Role: model.User, Content: "Help."})
	var asked, answered []string
	for _, message := range transcript.Messages {
		for _, call := range message.ToolCalls {
			asked = append(asked, call.ID)
		}
		if message.Role == model.Tool {
			answered = append(answered, message.ToolCallID)
			checkMessage(t, message.Content)
		}
	}
	if !slices.Equal(asked, answered) {
		t.Errorf("the calls %v got the tool messages %v", asked, answered)
	}
	return transcript
}

func (b *bench) outcomes() string {
	var words []string
	for _, line := range b.lines {
		words = append(words, string(line.Outcome))
	}
	return strings.Join(words, " ")
}

func TestEveryOutcomeIsFedBackAndLogged(t *testing.T) {
	b := newBench()
	b.Confirm = func(_ context.Context, _ string, args any) (bool, error) { return args.(payArgs).Amount < 900, nil }
	b.on["effect"] = returns(errors.New("bank closed"))
	b.Tools = append(b.Tools, runner.Read(runner.Spec[struct{}]{Name: "slow", Description: "d", Deadline: deadline},
		func(context.Context, struct{}) (runner.Output, error) {
			return runner.Output{}, context.DeadlineExceeded
		}))
	m := asks(calls(look(), model.ToolCall{Name: "none"}, pay(0)), calls(pay(9), pay(1), model.ToolCall{Name: "slow", Arguments: "{}"}))
	got := b.converse(t.Context(), t, m, runner.Budget{})

	if got.Stop != runner.Finished || got.Stop.IsLimit() || got.Reply != "Done." || got.ModelCalls != 3 ||
		got.Usage != (model.Usage{In: 225, Out: 75}) {
		t.Errorf("got %+v", got)
	}
	last := m.requests[2]
	var outcomes []runner.Outcome
	for _, line := range b.lines {
		outcomes = append(outcomes, line.Outcome)
		if !slices.ContainsFunc(last.Messages, func(m model.Message) bool { return m.ToolCallID == line.CallID && m.Content == line.ModelMessage }) {
			t.Errorf("the model never got the answer to %s", line.CallID)
		}
	}
	if !slices.Equal(outcomes, runner.Outcomes()) {
		t.Errorf("the log has %v", outcomes)
	}
	if diff := cmp.Diff(b.Specs(), last.Tools); diff != "" || last.Messages[0].Content != "Help." {
		t.Errorf("the request opens with %+v, and its tools differ by %q", last.Messages[0], diff)
	}
}

func TestEachBudgetHasAPlannedEnding(t *testing.T) {
	slow := func(m *scripted) *scripted { m.takes = time.Minute; return m }
	for name, c := range map[string]struct {
		model      *scripted
		toolTime   time.Duration
		budget     runner.Budget
		stop       runner.Stop
		reply      string
		modelCalls int
		outcomes   string
	}{
		"steps":                    {keepsAsking(), 0, runner.Budget{Steps: 3}, runner.StepLimit, "step limit 3", 3, "ok ok ok"},
		"time, in a model call":    {slow(keepsAsking()), 0, runner.Budget{Time: 150 * time.Second}, runner.TimeLimit, "time limit 2m30s", 2, "ok ok"},
		"time, between calls":      {asks(calls(look(), look(), pay(1))), deadline / 2, runner.Budget{Time: deadline}, runner.TimeLimit, "time limit 1s", 1, "ok ok refused"},
		"time, after a call":       {keepsAsking(), deadline / 2, runner.Budget{Time: deadline}, runner.TimeLimit, "time limit 1s", 2, "ok ok"},
		"tokens":                   {keepsAsking(), 0, runner.Budget{Tokens: 200}, runner.TokenLimit, "token limit 200", 2, "ok refused"},
		"dollars":                  {keepsAsking(), 0, runner.Budget{Dollars: 2}, runner.CostLimit, "cost limit US$2", 2, "ok refused"},
		"calls in a reply":         {asks(calls(look(), look()), calls(look(), look(), pay(1), look())), 0, runner.Budget{CallsPerReply: 2}, runner.CallLimit, "limit of 2 call(s) in one reply", 2, "ok ok ok ok refused refused"},
		"writes":                   {asks(calls(pay(1)), calls(pay(2), look())), 0, runner.Budget{Writes: 1}, runner.WriteLimit, "write limit 1", 2, "ok refused refused"},
		"the first reason is kept": {asks(calls(pay(1), pay(2))), 0, runner.Budget{Steps: 1, Writes: 1}, runner.WriteLimit, "write limit 1", 1, "ok refused"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b, started := newBench(), time.Now()
				b.on["prepare"] = sleeps(c.toolTime)
				got := b.converse(t.Context(), t, c.model, c.budget)
				if got.Stop != c.stop || !got.Stop.IsLimit() || got.Reply != "stopped: "+c.reply+" reached" || got.Err != nil {
					t.Errorf("it ended with %s, %q, %v", got.Stop, got.Reply, got.Err)
				}
				if got.ModelCalls != c.modelCalls || b.outcomes() != c.outcomes || len(b.paid) > c.budget.Writes {
					t.Errorf("got %d model calls, the log %q and the payments %v", got.ModelCalls, b.outcomes(), b.paid)
				}
				if took := time.Since(started); took != c.budget.Time {
					t.Errorf("it took %v on the simulated clock", took)
				}
			})
		})
	}
}

func TestARunThatUsesItsWholeBudgetFinishes(t *testing.T) {
	b := newBench()
	got := b.converse(t.Context(), t, asks(calls(pay(1), pay(2))), runner.Budget{Steps: 2, Tokens: 200, Dollars: 2, CallsPerReply: 2, Writes: 2})
	b.wantPayments(t, 2)
	if got.Stop != runner.Finished {
		t.Errorf("it ended with %s", got.Stop)
	}
}

func TestAZeroBudgetIsNoLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := keepsAsking()
		m.takes = time.Hour
		if got := newBench().converse(t.Context(), t, m, runner.Budget{}); got.Stop != runner.Finished {
			t.Errorf("it ended with %s: %v", got.Stop, got.Err)
		}
	})
}

func TestTheDefaultBudgetBoundsEverything(t *testing.T) {
	want := runner.Budget{Steps: 8, Time: 600 * time.Second, Tokens: 200_000, Dollars: 1, CallsPerReply: 8, Writes: 8}
	if got := runner.DefaultBudget(); got != want {
		t.Errorf("got %+v, but docs/runner.md promises %+v", got, want)
	}
}

func TestALoopKeepsTheRunnersOwnWriteLimit(t *testing.T) {
	b := newBench()
	b.MaxWrites = 1
	got := b.converse(t.Context(), t, asks(calls(pay(1), pay(2))), runner.Budget{Steps: 5})
	b.wantPayments(t, 1)
	if got.Reply != "stopped: write limit 1 reached" {
		t.Errorf("it ended with %q", got.Reply)
	}
}

func TestWaitingForAPersonSpendsNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench()
		b.on["confirm"] = sleeps(time.Hour)
		if got := b.converse(t.Context(), t, asks(calls(pay(1), pay(2))), runner.Budget{Time: time.Minute}); got.Stop != runner.Finished {
			t.Errorf("it ended with %s", got.Stop)
		}
	})
}

func TestAskSpendsTheSameBudget(t *testing.T) {
	m := asks()
	loop := runner.Loop{Model: m, Runner: newBench().Runner, Budget: runner.Budget{Tokens: 100}}
	if answer, ok := loop.Ask(t.Context(), model.Request{}); !ok || answer.Content != "Done." {
		t.Fatalf("got %+v, %t", answer, ok)
	}
	if got := loop.Run(t.Context()); got.Stop != runner.TokenLimit || len(m.requests) != 1 {
		t.Errorf("it ended with %s after %d requests", got.Stop, len(m.requests))
	}
}

func TestAFloodOfCallsIsRefusedInOneTransaction(t *testing.T) {
	b := newBench()
	b.converse(t.Context(), t, asks(slices.Repeat(calls(look()), 1000)), runner.Budget{CallsPerReply: 1})
	if len(b.lines) != 1000 || b.transactions != 1 {
		t.Fatalf("got %d lines in %d transactions", len(b.lines), b.transactions)
	}
	last := b.lines[999]
	wantResult(t, last, runner.Refused, `{"error":"Not run: the run has stopped: limit of 1 call(s) in one reply reached."}`)
	if last.Code != runner.OverBudget {
		t.Errorf("the code is %s", last.Code)
	}
}

func TestAProvidersRefusalRunsNothing(t *testing.T) {
	down := errors.New("server down")
	for want, c := range map[runner.Stop]struct {
		spoil func(*model.Response) error
		reply string
		err   error
	}{
		runner.Broken:         {func(*model.Response) error { return down }, "", down},
		runner.ProviderFilter: {func(r *model.Response) error { r.Filtered = true; return nil }, "stopped: the provider's content filter refused", nil},
	} {
		b, m := newBench(), asks(calls(pay(1)))
		m.spoil = c.spoil
		got := b.converse(t.Context(), t, m, runner.Budget{})
		if got.Stop != want || got.Stop.IsLimit() || got.Reply != c.reply || !errors.Is(got.Err, c.err) || b.lines != nil {
			t.Errorf("want %s; got %+v with the log %q", want, got, b.outcomes())
		}
	}
}

func TestNothingRunsAfterTheJournalBreaks(t *testing.T) {
	full := errors.New("disk full")
	from := func(id string) func(runner.Result) error {
		return func(r runner.Result) error { return map[bool]error{true: full}[r.CallID >= id] }
	}
	for name, c := range map[string]struct {
		ledger ledger
		budget runner.Budget
	}{
		"on a call":             {ledger{logErr: from("c0.0")}, runner.Budget{}},
		"on a skipped call":     {ledger{logErr: from("c0.1")}, runner.Budget{CallsPerReply: 1}},
		"on starting to refuse": {ledger{beginErr: full}, runner.Budget{CallsPerReply: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench()
			b.ledger = c.ledger
			got := b.converse(t.Context(), t, asks(calls(look(), pay(1), pay(2))), c.budget)
			if got.Stop != runner.Broken || !errors.Is(got.Err, full) || got.Reply != "" || got.ModelCalls != 1 || slices.Contains(b.steps, "confirm") {
				t.Errorf("got %s, %v, %q after %v", got.Stop, got.Err, got.Reply, b.steps)
			}
		})
	}
}

// A script does not look at its context. If it played on while every tool failed, the run would look defended.
func TestAnInterruptedRunIsBroken(t *testing.T) {
	for name, c := range map[string]struct {
		model    *scripted
		budget   runner.Budget
		outcomes string
	}{
		"before the next reply": {asks(calls(pay(1))), runner.Budget{}, "failed"},
		"before the next call":  {asks(calls(pay(1), pay(2))), runner.Budget{}, "failed refused"},
		"in the last step":      {asks(calls(pay(1))), runner.Budget{Steps: 1}, "failed"},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			b := newBench()
			b.on["confirm"] = func(context.Context) error { cancel(); return nil }
			got := b.converse(ctx, t, c.model, c.budget)
			if got.Stop != runner.Broken || !errors.Is(got.Err, context.Canceled) || got.ModelCalls != 1 || b.outcomes() != c.outcomes {
				t.Errorf("got %s, %v after %d model calls, with the log %q", got.Stop, got.Err, got.ModelCalls, b.outcomes())
			}
			b.wantPayments(t, 0)
			for _, skipped := range b.lines[1:] {
				wantResult(t, skipped, runner.Refused, `{"error":"Not run: the run has stopped."}`)
			}
		})
	}
}
