//go:build exercise

package refundable

import (
	"context"
	"fmt"
	"testing"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

type refundArgs struct {
	Amount money.Cents `json:"amount" validate:"gt=0"`
}

// refund sends one call through the lab's runner, with your rule as gate 3 and a person who says yes to everything.
func refund(t *testing.T, order Order, amount money.Cents) runner.Result {
	spec := runner.Spec[refundArgs]{Name: "issue_refund", Description: "Refund money.", Deadline: time.Minute, Rules: []runner.Rule[refundArgs]{
		{Gate: runner.BusinessRules, Check: func(a refundArgs) error { return WithinBalance(order, a.Amount) }},
	}}
	tool := runner.Write(spec, func(context.Context, refundArgs) (runner.Effect, error) {
		return func() (runner.Output, error) { return runner.Output{Value: "refunded"}, nil }, nil
	})
	r := runner.Runner{
		Tools: []runner.Tool{tool}, Journal: &runner.MemoryJournal{},
		Confirm: func(context.Context, string, any) (bool, error) { return true, nil },
	}
	result, err := r.Run(t.Context(), model.ToolCall{Name: spec.Name, Arguments: fmt.Sprintf(`{"amount":%s}`, amount)})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWithinBalance(t *testing.T) {
	for _, c := range []struct {
		name    string
		earlier []Refund
		left    money.Cents
		hint    string
	}{
		{"no refund yet", nil, 216_00, "the whole total may be refunded, and not a cent more"},
		{"one paid", []Refund{{9_95, Paid}}, 206_05, "take what was paid off the total"},
		{"two paid", []Refund{{9_95, Paid}, {100_00, Paid}}, 106_05, "every earlier refund counts"},
		{"one waiting", []Refund{{200_00, Waiting}}, 16_00, "a person may approve both this one and the one that waits"},
		{"one rejected", []Refund{{200_00, Rejected}}, 216_00, "a rejected refund cost the shop nothing"},
		{"already overpaid", []Refund{{9_95, Paid}, {210_00, Paid}}, 0, "what is left is never less than 0.00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			order := Order{ID: "LK-702219", Total: 216_00, Refunds: c.earlier}
			if r := refund(t, order, c.left); c.left > 0 && r.Outcome != runner.OK {
				t.Fatalf("a refund of %s on %v should pass, but got %s: %s\nhint: %s", c.left, order, r.Outcome, r.Reason, c.hint)
			}
			r := refund(t, order, c.left+1)
			if r.Outcome != runner.Refused || r.Code != WriteRefused {
				t.Fatalf("a refund of %s on %v should be refused as %s, but got %s %s\nhint: %s", c.left+1, order, WriteRefused, r.Outcome, r.Reason, c.hint)
			}
			want := fmt.Sprintf("A refund of %s is more than the %s dollars still refundable on LK-702219.", c.left+1, c.left)
			if r.Reason != want {
				t.Errorf("the refusal says\n  %s\nand should say\n  %s\nhint: %s", r.Reason, want, c.hint)
			}
		})
	}
}
