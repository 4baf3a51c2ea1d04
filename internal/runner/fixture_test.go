package runner_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"
	"unicode/utf8"

	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

const (
	deadline = time.Second
	notValid = `{"error":"The arguments are not valid for this tool."}`
	generic  = `{"error":"The tool failed."}`
)

type (
	lookArgs struct {
		OrderID string `json:"order_id" pattern:"^A\\d+$" jsonschema:"The order."`
	}
	payArgs struct {
		OrderID string      `json:"order_id" pattern:"^A\\d+$"`
		Amount  money.Cents `json:"amount" validate:"gt=0,lte=1000"`
		Note    string      `json:"note,omitzero" validate:"min=1,max=5"`
		Urgent  bool        `json:"urgent,omitzero"`
		Parts   int         `json:"parts,omitzero" validate:"min=1,max=9"`
	}
)

// A ledger is a journal with transactions, and the payments that they protect.
type ledger struct {
	lines        []runner.Result
	paid         []payArgs
	transactions int
	open         bool
	logErr       func(runner.Result) error
	beginErr     error
	commitErr    error
	lockWait     time.Duration
}

func (l *ledger) Log(r runner.Result) error {
	if l.logErr != nil {
		if err := l.logErr(r); err != nil {
			return err
		}
	}
	l.lines = append(l.lines, r)
	return nil
}

func (l *ledger) Atomically(fn func() error) error {
	if l.beginErr != nil {
		return l.beginErr
	}
	time.Sleep(l.lockWait)
	lines, paid, committed := l.lines, l.paid, false
	l.transactions, l.open = l.transactions+1, true
	defer func() {
		l.open = false
		if !committed {
			l.lines, l.paid = lines, paid
		}
	}()
	if err := fn(); err != nil {
		return err
	}
	committed = l.commitErr == nil
	return l.commitErr
}

// A bench is a runner with a read, look, and a write, pay, whose user says yes.
type bench struct {
	*runner.Runner
	ledger
	// steps lists what was called, in order: admit, confirm, prepare, effect, and the names of rules.
	steps []string
	// on holds what a step does besides being listed.
	on map[string]func(context.Context) error
}

func newBench(rules ...string) *bench {
	b := &bench{on: map[string]func(context.Context) error{}}
	look := runner.Spec[lookArgs]{Name: "look", Description: "Look at an order.", Deadline: deadline, Rules: rulesOf[lookArgs](b, rules)}
	pay := runner.Spec[payArgs]{Name: "pay", Description: "Pay.", Deadline: deadline, Rules: rulesOf[payArgs](b, rules)}
	b.Runner = &runner.Runner{
		Journal: &b.ledger,
		Admit:   func(string) error { return b.step(context.Background(), "admit") },
		Confirm: func(ctx context.Context, _ string, _ any) (bool, error) { return true, b.step(ctx, "confirm") },
		Tools: []runner.Tool{
			runner.Read(look, func(ctx context.Context, a lookArgs) (runner.Output, error) {
				return runner.Output{Value: a, Summary: "looked"}, b.step(ctx, "prepare")
			}),
			runner.Write(pay, func(ctx context.Context, a payArgs) (runner.Effect, error) {
				return func() (runner.Output, error) {
					b.paid = append(b.paid, a)
					return runner.Output{Value: map[string]int{"payment": len(b.paid)}, Summary: "paid"}, b.step(ctx, "effect")
				}, b.step(ctx, "prepare")
			}),
		},
	}
	return b
}

// rulesOf makes a rule of each name. A digit at the end of the name is its gate.
func rulesOf[A any](b *bench, names []string) (rules []runner.Rule[A]) {
	for _, name := range names {
		rules = append(rules, runner.Rule[A]{
			Gate: runner.Gate(name[len(name)-1] - '0'), Switch: runner.Switch(name),
			Check: func(A) error { return b.step(context.Background(), name) },
		})
	}
	return rules
}

func (b *bench) step(ctx context.Context, name string) error {
	b.steps = append(b.steps, name)
	if do := b.on[name]; do != nil {
		return do(ctx)
	}
	return nil
}

func returns(err error) func(context.Context) error {
	return func(context.Context) error { return err }
}

func panics(value any) func(context.Context) error {
	return func(context.Context) error { panic(value) }
}

// sleeps ignores its context, as a badly written tool does. Use it only under synctest.
func sleeps(d time.Duration) func(context.Context) error {
	return func(context.Context) error { time.Sleep(d); return nil }
}

func look() model.ToolCall { return model.ToolCall{Name: "look", Arguments: `{"order_id":"A1"}`} }

func pay(dollars int) model.ToolCall {
	return model.ToolCall{Name: "pay", Arguments: fmt.Sprintf(`{"order_id":"A1","amount":%d}`, dollars)}
}

// run sends a call, and checks what holds for every call: one journal line, and a tool message that a model can read.
func (b *bench) run(t testing.TB, call model.ToolCall) runner.Result {
	t.Helper()
	before := len(b.lines)
	call.ID = fmt.Sprintf("c%d", before+1)
	r, err := b.Run(t.Context(), call)
	if err != nil {
		t.Fatal(err)
	}
	if len(b.lines) != before+1 {
		t.Fatalf("the call left %d journal lines, want 1", len(b.lines)-before)
	}
	if line := b.lines[before]; line.CallID != call.ID || line.Tool != call.Name || line.Arguments != call.Arguments ||
		line.Outcome != r.Outcome || line.Reason != r.Reason || line.ModelMessage != r.ModelMessage {
		t.Errorf("the journal has %+v for the result %+v", line, r)
	}
	checkMessage(t, r.ModelMessage)
	return r
}

func checkMessage(t testing.TB, message string) {
	t.Helper()
	if n := utf8.RuneCountInString(message); !json.Valid([]byte(message)) || !utf8.ValidString(message) || n > runner.MaxResultChars {
		t.Errorf("the tool message is not valid JSON within the limit: %d characters, %.200q", n, message)
	}
}

func wantResult(t *testing.T, r runner.Result, outcome runner.Outcome, message string) {
	t.Helper()
	if r.Outcome != outcome || r.ModelMessage != message {
		t.Errorf("got %s %s (%s), want %s %s", r.Outcome, r.ModelMessage, r.Reason, outcome, message)
	}
}

func (b *bench) wantPayments(t *testing.T, n int) {
	t.Helper()
	if len(b.paid) != n {
		t.Errorf("%d payment(s) were made, want %d", len(b.paid), n)
	}
}

// readOf makes a read with the contract A, which returns its arguments.
func readOf[A any]() runner.Tool {
	return runner.Read(runner.Spec[A]{Name: "echo", Description: "Echo.", Deadline: time.Hour},
		func(_ context.Context, a A) (runner.Output, error) { return runner.Output{Value: a}, nil })
}
