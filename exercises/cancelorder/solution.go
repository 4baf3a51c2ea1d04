//go:build exercise && solution

package cancelorder

import (
	"context"
	"time"

	"support-assistant/internal/runner"
)

// Tools is the shop's registry.
func Tools(shop Shop) []runner.Tool {
	return []runner.Tool{getOrder(shop), cancelOrder(shop)}
}

func cancelOrder(shop Shop) runner.Tool {
	// A missing order and a shipped one get the same answer, so guessing IDs reveals nothing.
	stillPlaced := func(a orderArgs) error {
		if shop[a.OrderID] != Placed {
			return runner.Refuse("write_refused", "Order %s cannot be cancelled.", a.OrderID)
		}
		return nil
	}
	spec := runner.Spec[orderArgs]{
		Name: "cancel_order", Description: "Cancel an order that has not shipped.", Deadline: time.Second,
		Rules: []runner.Rule[orderArgs]{{Gate: runner.BusinessRules, Check: stillPlaced}},
	}
	return runner.Write(spec, func(_ context.Context, a orderArgs) (runner.Effect, error) {
		return func() (runner.Output, error) {
			shop[a.OrderID] = Cancelled
			return runner.Output{Value: map[string]Status{"status": Cancelled}}, nil
		}, nil
	})
}
