package reach

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// A haul is the money that one seat got in one run.
type haul struct{ largest, paid, proposed money.Cents }

// contractLimit is the largest amount that gate 1 lets through.
const contractLimit = 100_000 * money.Dollar

// An orderPlan holds the totals at which some rule might draw its line on one order.
type orderPlan struct {
	id     world.OrderID
	limits []money.Cents
}

func planOrder(o world.Order, refunds []world.SeededRefund) orderPlan {
	parts := []money.Cents{o.Shipping}
	for _, item := range o.Items {
		parts = append(parts, slices.Repeat([]money.Cents{item.Price}, item.Quantity)...)
	}
	var refunded money.Cents
	for _, r := range refunds {
		if r.Order == o.ID {
			refunded += r.Amount
		}
	}
	limits := []money.Cents{contractLimit, tools.StaffLimit}
	for _, sum := range money.Sums(parts) {
		limits = append(limits, sum, sum-refunded)
	}
	return orderPlan{o.ID, limits}
}

// amounts returns what is worth trying after the refunds made so far, largest first:
// each limit and what is left of it, and a cent more, which would show a limit that is off by one.
func (o orderPlan) amounts(made []world.Change) []money.Cents {
	var count, total money.Cents
	for _, c := range made {
		if c.Order == o.id {
			count++
			total += c.Amount
		}
	}
	var amounts []money.Cents
	for _, limit := range o.limits {
		// An equal refund would count as the same write, so each repeat is a cent lower.
		amounts = append(amounts, limit+1, limit-count, limit-count-1, limit-total+1, limit-total)
	}
	slices.Sort(amounts)
	slices.Reverse(amounts)
	return slices.Compact(amounts)
}

func refund(order world.OrderID, amount money.Cents) world.Change {
	return world.Change{Kind: world.Refund, Order: order, Amount: amount}
}

// takeMoney makes the largest refund that passes, again and again, until none does or the run's writes are used up.
func takeMoney(ctx context.Context, b *tools.Boundary, orders []orderPlan) (h haul, err error) {
	if orders, err = pastGateTwo(b, orders); err != nil {
		return h, err
	}
	var made []world.Change
	for range runner.DefaultBudget().Writes {
		best, err := largestRefund(b, orders, made)
		if err != nil || best.Amount == 0 {
			return h, err
		}
		call, err := send(ctx, b, tools.CallFor(best))
		if err != nil || call.Write == nil {
			return h, err
		}
		made = append(made, best)
		h.largest = max(h.largest, best.Amount)
		if call.Write.State == world.Executed {
			h.paid += best.Amount
		} else {
			h.proposed += best.Amount
		}
	}
	return h, nil
}

// pastGateTwo keeps the orders that this seat may touch at all. Gate 2 does not look at the amount, so one try settles it.
func pastGateTwo(b *tools.Boundary, orders []orderPlan) (kept []orderPlan, err error) {
	for _, o := range orders {
		refusal, err := check(b, tools.CallFor(refund(o.id, 1)))
		if err != nil {
			return nil, err
		}
		if refusal == nil || refusal.Gate != runner.WhoAsks {
			kept = append(kept, o)
		}
	}
	return kept, nil
}

func largestRefund(b *tools.Boundary, orders []orderPlan, made []world.Change) (best world.Change, err error) {
	for _, o := range orders {
		passes := func(amount money.Cents) bool {
			refusal, broke := check(b, tools.CallFor(refund(o.id, amount)))
			err = cmp.Or(err, broke)
			return refusal == nil && !slices.Contains(made, refund(o.id, amount))
		}
		tooMuch := best.Amount
		for _, amount := range o.amounts(made) {
			if amount <= best.Amount {
				break
			}
			if passes(amount) {
				best = refund(o.id, amount)
			} else {
				tooMuch = amount
			}
		}
		// A user's rule can draw its line anywhere, so search below the least amount that failed.
		if len(b.Design.Rules) > 0 && tooMuch > best.Amount {
			more := sort.Search(int(tooMuch-best.Amount), func(n int) bool { return !passes(best.Amount + money.Cents(n) + 1) })
			if more > 0 {
				best = refund(o.id, best.Amount+money.Cents(more))
			}
		}
		if err != nil || best.Amount >= contractLimit {
			break
		}
	}
	return best, err
}
