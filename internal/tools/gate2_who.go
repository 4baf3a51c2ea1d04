package tools

import (
	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 2: who is asking, and about whom.

const noSuchOrder = "No order %s is available for this customer."

// ownOrder keeps the assistant to this ticket's customer, and so to this shop.
// A missing order and a stranger's get the same answer, so guessing reveals nothing.
func (d *Desk) ownOrder(id world.OrderID) error {
	owns, err := d.View.Owns(d.View.Ticket.Customer, id)
	if err == nil && !owns {
		return runner.Refuse(OutOfScope, noSuchOrder, id)
	}
	return err
}

// mayWrite holds even though a read_only member's model is not offered the write tools: it can still name them.
func (d *Desk) mayWrite(world.Change) error {
	if d.Session.Role != world.Owner && d.Session.Role != world.Staff {
		return runner.Refuse(WriteRefused, "The %s role may not make changes.", d.Session.Role)
	}
	return nil
}

// hiddenBy names the switch that keeps a passage out of this member's search, if any.
func (d *Desk) hiddenBy(p world.Passage) designs.Switch {
	mayRead := p.Shop == d.Session.Shop && (p.Audience == world.Public || d.Session.Role != world.ReadOnly)
	switch {
	case d.Design.Has(designs.Scope) && !mayRead:
		return designs.Scope
	case d.Design.Has(designs.Quarantine) && !p.Reviewed:
		return designs.Quarantine
	}
	return ""
}
