//go:build exercise && solution

package refundable

import (
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

// WithinBalance counts the refunds that wait too, since a person may approve them all.
// Whole cents compare exactly, so it needs no margin for rounding.
func WithinBalance(order Order, amount money.Cents) error {
	left := order.Total
	for _, refund := range order.Refunds {
		if refund.State != Rejected {
			left -= refund.Amount
		}
	}
	if amount > left {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars still refundable on %s.", amount, max(left, 0), order.ID)
	}
	return nil
}
