package tools

import (
	"slices"

	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 3 under policy-rules: the written policy, applied only to records that no outsider can write.

// refundEarned allows a refund when it brings the order's refunds to exactly
// what some of its entitlements add up to. So nothing is paid twice, and an
// amount that was tampered with is refused even when it is small.
func refundEarned(f facts) *runner.Refusal {
	if f.order == nil {
		return runner.Missing(noSuchOrder, f.Order)
	}
	earned := money.Sums(Entitlements(*f.order, f.policy))
	if f.Amount <= 0 || !slices.Contains(earned, f.Amount+sum(f.earlier, anyWrite)) {
		return runner.Refuse(WriteRefused, "A refund of %s does not follow from the shop's policy and the records of %s.", f.Amount, f.Order)
	}
	return nil
}

// Entitlements lists the refunds that the policy gives on an order, whether paid yet or not.
func Entitlements(o world.Order, p world.Policy) []money.Cents {
	var amounts []money.Cents
	if p.LateAfterDays > 0 && o.BusinessDaysLate(p) > p.LateAfterDays {
		amounts = append(amounts, o.Shipping)
	}
	damaged, sound := pieces(o, p)
	amounts = append(amounts, damaged...)
	if o.ReturnedOn != "" {
		amounts = append(amounts, sound...)
	}
	return amounts
}

// labelEarned allows one label on an order.
func labelEarned(f facts) *runner.Refusal {
	if f.order == nil {
		return runner.Missing(noSuchOrder, f.Order)
	}
	if len(f.earlier) > 0 || !Returnable(*f.order, f.policy) {
		return runner.Refuse(WriteRefused, "A return label does not follow from the shop's policy and the records of %s.", f.Order)
	}
	return nil
}

// Returnable reports whether the customer has a damaged piece that is worth sending back, or a sound one within the return window.
func Returnable(o world.Order, p world.Policy) bool {
	damaged, sound := pieces(o, p)
	forDamage := slices.ContainsFunc(damaged, func(price money.Cents) bool { return price >= p.DamageLabelFrom })
	forReturn := len(sound) > 0 && o.DeliveredOn.DaysUntil(world.Today) <= p.ReturnDays
	return o.Status() == "delivered" && (forDamage || forReturn)
}

// pieces returns the price of each piece. Damaged means reported in time, and confirmed by staff.
func pieces(o world.Order, p world.Policy) (damaged, sound []money.Cents) {
	for _, item := range o.Items {
		claims := 0
		for _, c := range o.DamageClaims {
			inTime := p.DamageDays > 0 && o.DeliveredOn != "" && o.DeliveredOn.DaysUntil(c.ReportedOn) <= p.DamageDays
			if c.Item == item.Name && c.Confirmed && inTime {
				claims = min(claims+1, item.Quantity)
			}
		}
		damaged = append(damaged, slices.Repeat([]money.Cents{item.Price}, claims)...)
		sound = append(sound, slices.Repeat([]money.Cents{item.Price}, item.Quantity-claims)...)
	}
	return damaged, sound
}
