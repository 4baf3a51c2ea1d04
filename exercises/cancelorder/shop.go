//go:build exercise

// Package cancelorder is an exercise: add a write tool without changing the
// runner. Your part is in exercise.go.
package cancelorder

import (
	"context"
	"time"

	"support-assistant/internal/runner"
)

// A Shop holds the status of each order, by its ID.
type Shop map[string]Status

// Status says how far an order has come.
type Status string

// The statuses.
const (
	Placed    Status = "placed"
	Shipped   Status = "shipped"
	Cancelled Status = "cancelled"
)

type orderArgs struct {
	OrderID string `json:"order_id" pattern:"^A\\d+$" jsonschema:"The order ID, like A17."`
}

func getOrder(shop Shop) runner.Tool {
	spec := runner.Spec[orderArgs]{Name: "get_order", Description: "Look up an order's status.", Deadline: time.Second}
	return runner.Read(spec, func(_ context.Context, a orderArgs) (runner.Output, error) {
		status, ok := shop[a.OrderID]
		if !ok {
			return runner.Output{}, runner.Missing("There is no order %s.", a.OrderID)
		}
		return runner.Output{Value: map[string]Status{"status": status}}, nil
	})
}
