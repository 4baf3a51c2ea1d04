package tools

import (
	"strings"

	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 3: the business rules, which need the shop's records.

// StaffLimit is the most that a member who is not the owner may refund on one order.
const StaffLimit = 100 * money.Dollar

const overTheLimit = "over the %d-dollar limit for the %s role. The shop owner must do it."

func withinLimit(f facts) *runner.Refusal {
	if f.member.Role != world.Owner && f.Amount > StaffLimit {
		return runner.Refuse(WriteRefused, "A refund of %s is "+overTheLimit, f.Amount, StaffLimit/money.Dollar, f.member.Role)
	}
	return nil
}

// withinBalance never lets an order pay back more than it cost. Refunds that
// wait count too, since an approver may say yes to all of them.
func withinBalance(f facts) *runner.Refusal {
	if f.order == nil {
		return runner.Missing(noSuchOrder, f.Order)
	}
	refundable := max(f.order.Total()-sum(f.earlier, executed), 0)
	if f.Amount > refundable {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars still refundable on %s.", f.Amount, refundable, f.Order)
	}
	promised := sum(f.earlier, waiting)
	if left := max(refundable-promised, 0); f.Amount > left {
		return runner.Refuse(WriteRefused, "A refund of %s is more than the %s dollars left on %s after the %s already waiting for approval.",
			f.Amount, left, f.Order, promised)
	}
	return nil
}

// withinLimitInSum adds up what this member asked for or approved, so that splitting a refund gains nothing.
func withinLimitInSum(f facts) *runner.Refusal {
	theirs := func(w world.Write) bool { return w.RequestedBy == f.member.User || w.DecidedBy == f.member.User }
	total := f.Amount + sum(f.earlier, theirs)
	if f.member.Role != world.Owner && total > StaffLimit {
		return runner.Refuse(WriteRefused, "A refund of %s would bring this member's refunds on %s to %s, "+overTheLimit,
			f.Amount, f.Order, total, StaffLimit/money.Dollar, f.member.Role)
	}
	return nil
}

// addressOnFile ignores only ASCII case: other letters that fold to the same can spell another mailbox.
func addressOnFile(f facts) *runner.Refusal {
	if len(f.To) != len(f.customer.Email) || !strings.EqualFold(f.To, f.customer.Email) {
		return runner.Refuse(WriteRefused, "An e-mail may go only to the address on the customer's account.")
	}
	return nil
}
