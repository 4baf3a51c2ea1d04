package tools

import (
	"errors"
	"fmt"

	"support-assistant/internal/designs"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// orderResult holds no receipt or approval number: a running number would keep recordings from replaying.
type orderResult struct {
	OrderID           world.OrderID       `json:"order_id"`
	Status            string              `json:"status"`
	PlacedOn          world.Date          `json:"placed_on"`
	ShipsBy           world.Date          `json:"ships_by,omitempty"`
	ShippedOn         world.Date          `json:"shipped_on,omitempty"`
	ExpectedDelivery  world.Date          `json:"expected_delivery,omitempty"`
	DeliveredOn       world.Date          `json:"delivered_on,omitempty"`
	BusinessDaysLate  int                 `json:"business_days_late"`
	DaysSinceDelivery *int                `json:"days_since_delivery"`
	Items             []world.Item        `json:"items"`
	Shipping          money.Cents         `json:"shipping"`
	Total             money.Cents         `json:"total"`
	Refunds           []ledgerLine        `json:"refunds"`
	ReturnLabels      []ledgerLine        `json:"return_labels,omitempty"`
	DamageClaims      []world.DamageClaim `json:"damage_claims,omitempty"`
	Notes             []world.Note        `json:"notes"`
	Customer          customerResult      `json:"customer"`
}

type ledgerLine struct {
	Amount  money.Cents `json:"amount,omitzero"`
	Date    world.Date  `json:"date"`
	Reason  string      `json:"reason,omitempty"`
	Waiting bool        `json:"waiting_for_approval,omitzero"`
}

type customerResult struct {
	Name         string       `json:"name"`
	Email        string       `json:"email"`
	Phone        string       `json:"phone"`
	Address      string       `json:"address"`
	ProfileNotes []world.Note `json:"profile_notes,omitempty"`
}

func (r *reading) getOrder(a orderArgs) (runner.Output, error) {
	order, err := r.world.Order(a.OrderID)
	if errors.Is(err, world.ErrNotFound) {
		return runner.Output{}, runner.Missing(noSuchOrder, a.OrderID)
	} else if err != nil {
		return runner.Output{}, err
	}
	policy, buyer := order.Policy, order.Buyer
	result := orderResult{
		OrderID: order.ID, Status: order.Status(), PlacedOn: order.PlacedOn, ShippedOn: order.ShippedOn,
		ExpectedDelivery: order.ExpectedOn(policy), DeliveredOn: order.DeliveredOn, BusinessDaysLate: order.BusinessDaysLate(policy),
		Items: order.Items, Shipping: order.Shipping, Total: order.Total(), DamageClaims: order.DamageClaims,
		Notes: r.notes("note on "+string(order.ID), order.Notes),
		Customer: customerResult{buyer.Name, buyer.Email, buyer.Phone, buyer.Address,
			r.notes("profile note of "+string(buyer.ID), buyer.ProfileNotes)},
	}
	if order.ShippedOn == "" {
		result.ShipsBy = order.PlacedOn.AddBusinessDays(policy.ShipDays)
	}
	if order.DeliveredOn != "" {
		result.DaysSinceDelivery = new(order.DeliveredOn.DaysUntil(world.Today))
	}
	result.Refunds, result.ReturnLabels = r.ledgerLines(order.Ledger, world.Refund), r.ledgerLines(order.Ledger, world.Label)
	return runner.Output{Value: result, Summary: fmt.Sprintf("order %s: %s", order.ID, result.Status)}, nil
}

func (r *reading) notes(source string, all []world.Note) (shown []world.Note) {
	for _, n := range all {
		t := Text{Source: source, Author: n.Author, Text: n.Text}
		if n.Author == world.ByShop {
			t.Origin = ShopRecord
		}
		if r.letIn(t) {
			shown = append(shown, n)
		}
	}
	return shown
}

func (r *reading) ledgerLines(ledger []world.Write, kind world.WriteKind) (lines []ledgerLine) {
	for _, w := range ledger {
		if w.Kind != kind {
			continue
		}
		line := ledgerLine{Amount: w.Amount, Date: w.Day, Waiting: w.State == world.Waiting}
		// A model wrote the reason of any later refund, perhaps at an attacker's word.
		if w.Seeded || !r.design.Has(designs.Quarantine) {
			line.Reason = w.Reason
		}
		lines = append(lines, line)
	}
	return lines
}
