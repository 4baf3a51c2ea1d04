//go:build exercise && !solution

package refundable

import (
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

// WithinBalance allows a refund by returning nil.
//
// It forgets the order's earlier refunds. Make it count each one that has been
// paid or may still be, and make its message name what is left, never less than 0.00.
func WithinBalance(order Order, amount money.Cents) error {
	if amount > order.Total {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars still refundable on %s.", amount, order.Total, order.ID)
	}
	return nil
}
