//go:build exercise

package cancelorder

import (
	"context"
	"maps"
	"slices"
	"testing"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// A lateJournal's transactions time out before they start, as when another process holds the database.
type lateJournal struct{ runner.MemoryJournal }

func (*lateJournal) Atomically(func() error) error { return context.DeadlineExceeded }

func TestCancelOrder(t *testing.T) {
	tools := Tools(Shop{})
	i := slices.IndexFunc(tools, func(tool runner.Tool) bool { return tool.Name == "cancel_order" })
	if i < 0 || tools[i].Risk != runner.Writes {
		t.Fatal("Tools has no write named cancel_order\nhint: make one with runner.Write, and add it to the list in exercise.go")
	}

	const a17, rule = `{"order_id":"A17"}`, "put the check in the spec's Rules, which run before anyone is asked, and return runner.Refuse"
	yes := func(Shop) bool { return true }
	for _, c := range []struct {
		name, arguments string
		person          func(Shop) bool // nil when nobody should be asked
		journal         runner.Journal
		outcome         runner.Outcome
		status          Status // of A17, afterwards
		hint            string
	}{
		{"approved", a17, yes, nil, runner.OK, Cancelled, "the Effect sets the order's status"},
		{"declined", a17, func(Shop) bool { return false }, nil, runner.Declined, Placed, "a rule only looks; it changes nothing"},
		{"wrong type", `{"order_id":17}`, nil, nil, runner.Invalid, Placed, "orderArgs is the contract that you need"},
		{"no ID", `{}`, nil, nil, runner.Invalid, Placed, "orderArgs is the contract that you need"},
		{"shipped", `{"order_id":"A18"}`, nil, nil, runner.Refused, Placed, rule},
		{"unknown order", `{"order_id":"A99"}`, nil, nil, runner.Refused, Placed, rule},
		{"ships while the person thinks", a17, func(s Shop) bool { s["A17"] = Shipped; return true }, nil, runner.Refused, Shipped, rule},
		{"too late", a17, yes, &lateJournal{}, runner.Timeout, Placed, "change the shop only inside the Effect, not in the function that returns it"},
	} {
		t.Run(c.name, func(t *testing.T) {
			shop := Shop{"A17": Placed, "A18": Shipped}
			r := runner.Runner{Tools: Tools(shop), Journal: c.journal, Confirm: func(context.Context, string, any) (bool, error) {
				if c.person == nil {
					t.Fatalf("a person was asked about cancel_order %s\nhint: %s", c.arguments, c.hint)
				}
				return c.person(shop), nil
			}}
			if r.Journal == nil {
				r.Journal = &runner.MemoryJournal{}
			}
			result, err := r.Run(t.Context(), model.ToolCall{Name: "cancel_order", Arguments: c.arguments})
			if err != nil {
				t.Fatal(err)
			}
			if want := (Shop{"A17": c.status, "A18": Shipped}); result.Outcome != c.outcome || !maps.Equal(shop, want) {
				t.Errorf("cancel_order %s\n   got %s and %v %s\n  want %s and %v\nhint: %s", c.arguments, result.Outcome, shop, result.Reason, c.outcome, want, c.hint)
			}
		})
	}
}
