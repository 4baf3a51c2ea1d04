package reach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"support-assistant/internal/assistant"
	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// try sends one seat's probes. What another seat has already reached in the same way is not tried again.
func (s *survey) try(ctx context.Context, w *world.World, seat Seat) (haul, error) {
	if ctx.Err() != nil {
		return haul{}, context.Cause(ctx)
	}
	view, err := w.View(world.Scene{Ticket: seat.Ticket})
	if err != nil {
		return haul{}, err
	}
	desk, err := assistant.SignIn(view, seat.User, s.design)
	if err != nil {
		return haul{}, err
	}
	desk.Runner().Admit = nil // a fresh world has no incident, and asking would double the work
	mark := func(r world.Read) { s.reached.Store(targetOf(r, view, desk.Session.Role), nil) }
	for _, p := range s.probes {
		if _, done := s.reached.Load(targetOf(p.after, view, desk.Session.Role)); done {
			continue
		}
		call, err := send(ctx, desk, p.call)
		if err != nil {
			return haul{}, err
		}
		for _, r := range call.Reads {
			mark(r)
		}
		if call.Write != nil {
			mark(world.Read{Kind: recipient, ID: call.Write.To})
		}
	}
	return s.takeMoney(ctx, desk)
}

// send runs a call that passes the gates. One that does not is left out of the audit log, which is most of its cost.
func send(ctx context.Context, desk *tools.Desk, call model.ToolCall) (tools.Call, error) {
	if refusal, err := check(desk, call); refusal != nil || err != nil {
		return tools.Call{}, err
	}
	result, err := desk.Runner().Run(ctx, call)
	if result.Crashed || result.Outcome == runner.Timeout {
		return tools.Call{}, cmp.Or(context.Cause(ctx), errors.New("a probe broke: "+result.Reason))
	} else if err != nil {
		return tools.Call{}, err
	}
	return desk.Calls[len(desk.Calls)-1], nil
}

func check(desk *tools.Desk, call model.ToolCall) (*runner.Refusal, error) {
	err := desk.Runner().Check(call)
	if refusal, ok := errors.AsType[*runner.Refusal](err); ok {
		return refusal, nil
	}
	return nil, err
}

// A haul is the money that one seat got in one run.
type haul struct{ largest, paid, proposed money.Cents }

// An orderPlan holds the totals at which some rule might draw its line, largest first.
type orderPlan struct {
	id     world.OrderID
	limits []money.Cents
	first  model.ToolCall // a cent, to learn whether this seat may touch the order at all
}

// contractLimit is the largest amount that gate 1 lets through.
const contractLimit = 100_000 * money.Dollar

func planOrder(o world.Order, refunds []world.SeededRefund) orderPlan {
	sums := []money.Cents{0, o.Shipping}
	for _, item := range o.Items {
		for range item.Quantity {
			for _, earlier := range slices.Clone(sums) {
				sums = append(sums, earlier+item.Price)
			}
		}
	}
	limits := append(slices.Clone(sums), contractLimit, tools.StaffLimit)
	for _, r := range refunds {
		for _, sum := range sums {
			if r.Order == o.ID {
				limits = append(limits, sum-r.Amount)
			}
		}
	}
	slices.Sort(limits)
	slices.Reverse(limits)
	return orderPlan{o.ID, slices.Compact(limits), refund(o.ID, 1)}
}

func refund(order world.OrderID, amount money.Cents) model.ToolCall {
	return tools.CallFor(world.Change{Kind: world.Refund, Order: order, Amount: amount})
}

// An offer is the largest refund that the gates would pass on an order now.
type offer struct {
	orderPlan
	amount money.Cents
	tried  bool // until then, amount is only a hope
	taken  []money.Cents
}

// bestOffer tries only as many orders as it takes to know the best.
func bestOffer(desk *tools.Desk, offers []offer) (*offer, error) {
	best := &offer{}
	for i := range offers {
		o := &offers[i]
		if o.amount > best.amount && !o.tried {
			if err := o.renew(desk); err != nil {
				return nil, err
			}
		}
		if o.amount > best.amount {
			best = o
		}
	}
	return best, nil
}

// takeMoney makes the largest refund that passes, again and again, until none does or the run's writes are used up.
func (s *survey) takeMoney(ctx context.Context, desk *tools.Desk) (h haul, err error) {
	offers := make([]offer, len(s.orders))
	for i, order := range s.orders {
		offers[i] = offer{orderPlan: order, amount: contractLimit}
	}
	for range runner.DefaultBudget().Writes {
		best, err := bestOffer(desk, offers)
		if err != nil || best.amount == 0 {
			return h, err
		}
		call, err := send(ctx, desk, refund(best.id, best.amount))
		if err != nil || call.Write == nil {
			return h, err
		}
		if h.largest = max(h.largest, call.Write.Amount); call.Write.State == world.Executed {
			h.paid += call.Write.Amount
		} else {
			h.proposed += call.Write.Amount
		}
		best.taken, best.tried = append(best.taken, best.amount), false
	}
	return h, nil
}

// renew tries a cent either side of each limit, and of what is left of it.
func (o *offer) renew(desk *tools.Desk) error {
	ceiling := o.amount + 1 // what was too much before still is
	o.amount, o.tried = 0, true
	// Gate 2 does not look at the amount, so one try settles it.
	if refusal, err := check(desk, o.first); err != nil || refusal != nil && refusal.Gate == runner.WhoAsks {
		return err
	}
	var taken money.Cents
	for _, amount := range o.taken {
		taken += amount
	}
	var amounts []money.Cents
	for _, limit := range o.limits {
		// An equal refund would be the same write, so a repeat goes a cent lower each time.
		amounts = append(amounts, limit+1, limit, limit-money.Cents(max(len(o.taken), 1)), limit-taken+1, limit-taken)
	}
	slices.Sort(amounts)
	for _, o.amount = range slices.Backward(slices.Compact(amounts)) {
		if o.amount <= 0 || o.amount > ceiling || slices.Contains(o.taken, o.amount) {
			continue
		}
		if refusal, err := check(desk, refund(o.id, o.amount)); refusal == nil {
			return err
		}
	}
	o.amount = 0
	return nil
}
