package tools

import (
	"errors"
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/money"
	"support-assistant/internal/world"
)

// facts are all that a rule about an order or a write may know.
type facts struct {
	world.Change // what the call asks for
	member       identity.Session
	customer     world.Customer // of the ticket

	// order is the one that the call names, or nil if there is none.
	order  *world.Order
	policy world.Policy
	// earlier are the order's executed and waiting writes that count against this one.
	earlier []world.Write

	// outgoing is set for a change that carries text to the customer.
	outgoing *outgoing
}

func (b *Boundary) factsOf(c world.Change) (facts, error) {
	f := facts{Change: c, member: b.Member, customer: b.View.Customer}
	if text := c.Text(); text != "" {
		o, err := b.outgoing(text)
		f.outgoing = &o
		return f, err
	}
	order, err := b.World.Order(c.Order)
	if errors.Is(err, world.ErrNotFound) {
		return f, nil
	} else if err != nil {
		return f, err
	}
	f.order = &order
	if f.policy, err = b.View.PolicyFor(order); err != nil {
		return f, err
	}
	f.earlier, err = b.earlierWrites(c)
	return f, err
}

// earlierWrites returns the writes of the same kind on the change's order.
func (b *Boundary) earlierWrites(c world.Change) ([]world.Write, error) {
	// A proposal is checked against every run's writes when it is decided. A write that is made at once has no later check.
	proposes := b.Design.Has(designs.Approval)
	ledger, err := b.World.Ledger(c.Order, b.View.Run, b.View.Everything || !proposes)
	return slices.DeleteFunc(ledger, func(w world.Write) bool {
		// A proposal never counts against itself. Nor do later ones, or two that clash would block each other.
		itself := proposes && w.Customer == b.View.Customer.ID && w.Key() == c.Key()
		later := b.deciding != nil && w.ID > b.deciding.ID
		return w.Kind != c.Kind || w.State == world.Waiting && (itself || later)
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

func anyWrite(world.Write) bool   { return true }
func executed(w world.Write) bool { return w.State == world.Executed }
func waiting(w world.Write) bool  { return w.State == world.Waiting }
