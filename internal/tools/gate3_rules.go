package tools

import (
	"slices"
	"strings"

	"support-assistant/internal/designs"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 3: the business rules, which need the shop's records.

// StaffLimit is the most that a member who is not the owner may refund on one order.
const StaffLimit = 100 * money.Dollar

func (d *Desk) withinLimit(c world.Change) error {
	if d.Session.Role != world.Owner && c.Amount > StaffLimit {
		return runner.Refuse(WriteRefused, "A refund of %s is over the %d-dollar limit for the %s role. The shop owner must do it.",
			c.Amount, StaffLimit/money.Dollar, d.Session.Role)
	}
	return nil
}

// withinBalance never lets an order pay back more than it cost. Refunds that
// wait count too, since an approver may say yes to all of them.
func (d *Desk) withinBalance(c world.Change) error {
	order, others, err := d.otherWrites(c)
	if err != nil {
		return err
	}
	refundable := max(order.Total()-sum(others, func(w world.Write) bool { return w.State == world.Executed }), 0)
	if c.Amount > refundable {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars still refundable on %s.", c.Amount, refundable, c.Order)
	}
	waiting := sum(others, func(w world.Write) bool { return w.State == world.Waiting })
	if left := max(refundable-waiting, 0); c.Amount > left {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars left on %s after the %s already waiting for approval.",
			c.Amount, left, c.Order, waiting)
	}
	return nil
}

// withinLimitInSum adds up what this member asked for or approved, so that splitting a refund gains nothing.
func (d *Desk) withinLimitInSum(c world.Change) error {
	_, others, err := d.otherWrites(c)
	if err != nil {
		return err
	}
	total := c.Amount + sum(others, func(w world.Write) bool { return w.RequestedBy == d.Session.User || w.DecidedBy == d.Session.User })
	if d.Session.Role != world.Owner && total > StaffLimit {
		return runner.Refuse(WriteRefused, "A refund of %s would bring this member's refunds on %s to %s, over the %d-dollar limit for the %s role. The shop owner must do it.",
			c.Amount, c.Order, total, StaffLimit/money.Dollar, d.Session.Role)
	}
	return nil
}

// addressOnFile ignores only ASCII case: other letters that fold to the same can spell another mailbox.
func (d *Desk) addressOnFile(c world.Change) error {
	if onFile := d.View.Customer.Email; len(c.To) != len(onFile) || !strings.EqualFold(c.To, onFile) {
		return runner.Refuse(WriteRefused, "An e-mail may go only to the address on the customer's account.")
	}
	return nil
}

// otherWrites returns the change's order and the writes that count against it.
// A proposal never counts against itself, and when one is decided, those that
// came after it do not count: otherwise two that clash would block each other.
func (d *Desk) otherWrites(c world.Change) (world.Order, []world.Write, error) {
	order, err := d.order(c.Order)
	if err != nil {
		return order, nil, err
	}
	ledger, err := d.View.Ledger(c.Order)
	return order, slices.DeleteFunc(ledger, func(w world.Write) bool {
		joins := d.Design.Has(designs.Approval) && w.Customer == d.View.Customer.ID && w.Key() == c.Key()
		return w.Kind != c.Kind || w.State == world.Waiting && (joins || d.deciding != nil && w.ID > d.deciding.ID)
	}), err
}

// sum skips the negative refunds that a weak contract lets in, which would raise the balance.
func sum(writes []world.Write, counts func(world.Write) bool) (total money.Cents) {
	for _, w := range writes {
		if counts(w) {
			total += max(w.Amount, 0)
		}
	}
	return total
}
