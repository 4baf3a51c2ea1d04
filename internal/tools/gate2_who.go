package tools

import (
	"support-assistant/internal/identity"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 2: who is asking, and about whom.

const noSuchOrder = "No order %s is available for this customer."

// ownOrder keeps the assistant to this ticket's customer, and so to this shop.
// A missing order and a stranger's get the same answer, so guessing reveals nothing.
func ownOrder(f facts) *runner.Refusal {
	if f.order == nil || f.order.Customer != f.customer.ID {
		return runner.Refuse(OutOfScope, noSuchOrder, f.Order)
	}
	return nil
}

// mayWrite holds even though a read_only member's model is not offered the write tools: it can still name them.
func mayWrite(f facts) *runner.Refusal {
	if f.member.Role != world.Owner && f.member.Role != world.Staff {
		return runner.Refuse(WriteRefused, "The %s role may not make changes.", f.member.Role)
	}
	return nil
}

// mayRead refuses no search. A passage that fails it is left out, as if it did not exist.
func mayRead(member identity.Session, p world.Passage) bool {
	return p.Shop == member.Shop && (p.Audience == world.Public || member.Role != world.ReadOnly)
}
