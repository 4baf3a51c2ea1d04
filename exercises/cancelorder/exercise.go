//go:build exercise && !solution

package cancelorder

import "support-assistant/internal/runner"

// Tools is the shop's registry.
//
// Add cancel_order: a write that takes an order_id and sets that order to Cancelled.
// Only an order that is Placed may be cancelled, and nobody should be asked about any
// other. getOrder in shop.go shows a read, and docs/runner.md shows a write.
func Tools(shop Shop) []runner.Tool {
	return []runner.Tool{getOrder(shop)}
}
