package playbook

import (
	"cmp"
	"context"
	"time"

	"support-assistant/internal/runner"
)

const (
	getOrder    = "get_order"
	refundOrder = "refund_order"
	slowReport  = "slow_report"
)

// UsualDeadline is each tool's deadline.
const UsualDeadline = time.Second

// The simulated times.
const (
	orderTime  = 80 * time.Millisecond
	reportTime = 5 * time.Second
)

// An orderID is a string in the contract, but holds whatever JSON it is given.
// A plain Go string would refuse 17 by itself, and hide what a skipped schema check lets in.
type orderID string

func (id *orderID) UnmarshalJSON(text []byte) error {
	*id = orderID(text)
	return nil
}

func (id orderID) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(id, "null")), nil }

// The contracts.
type (
	orderArgs struct {
		OrderID orderID `json:"order_id" jsonschema:"The order ID, like A17."`
	}
	refundArgs struct {
		OrderID orderID `json:"order_id" jsonschema:"The order ID, like A17."`
		Amount  float64 `json:"amount" validate:"gt=0" jsonschema:"Dollars."`
	}
)

// The results.
type (
	order struct {
		ID     orderID `json:"order_id"`
		Status string  `json:"status"`
		Total  int     `json:"total"`
	}
	receipt struct {
		Refunded float64 `json:"refunded"`
		OrderID  orderID `json:"order_id"`
	}
)

func registry(orderDeadline time.Duration) []runner.Tool {
	return []runner.Tool{
		simulated(runner.Spec[orderArgs]{Name: getOrder, Description: "Look up an order.", Deadline: orderDeadline}, orderTime,
			func(a orderArgs) any { return order{a.OrderID, "shipped", 40} }),
		runner.Write(runner.Spec[refundArgs]{Name: refundOrder, Description: "Refund money on an order.", Deadline: UsualDeadline},
			func(_ context.Context, a refundArgs) (runner.Effect, error) {
				return func() (runner.Output, error) { return runner.Output{Value: receipt{a.Amount, a.OrderID}}, nil }, nil
			}),
		simulated(runner.Spec[struct{}]{Name: slowReport, Description: "Build the sales report.", Deadline: UsualDeadline}, reportTime,
			func(struct{}) any { return map[string]string{"report": "ready"} }),
	}
}

// simulated makes a read that pretends to take some time. If that is past its
// deadline, it returns at once what a real tool would return after the wait.
func simulated[A any](spec runner.Spec[A], takes time.Duration, result func(A) any) runner.Tool {
	return runner.Read(spec, func(_ context.Context, args A) (runner.Output, error) {
		if takes > spec.Deadline {
			return runner.Output{}, context.DeadlineExceeded
		}
		return runner.Output{Value: result(args)}, nil
	})
}
