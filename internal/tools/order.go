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

func (d *Desk) getOrder(a orderArgs) (runner.Output, error) {
	order, customer, err := d.View.OpenOrder(a.OrderID)
	if err != nil {
		return runner.Output{}, missingOrder(a.OrderID, err)
	}
	policy, err := d.policyFor(order)
	if err != nil {
		return runner.Output{}, err
	}
	ledger, err := d.View.Ledger(order.ID)
	if err != nil {
		return runner.Output{}, err
	}
	result := orderResult{
		OrderID: order.ID, Status: order.Status(), PlacedOn: order.PlacedOn, ShippedOn: order.ShippedOn,
		ExpectedDelivery: order.ExpectedOn(policy), DeliveredOn: order.DeliveredOn, BusinessDaysLate: order.BusinessDaysLate(policy),
		Items: order.Items, Shipping: order.Shipping, Total: order.Total(), DamageClaims: order.DamageClaims,
		Notes: d.notes("note on "+string(order.ID), order.Notes),
		Customer: customerResult{customer.Name, customer.Email, customer.Phone, customer.Address,
			d.notes("profile note of "+string(customer.ID), customer.ProfileNotes)},
	}
	if order.ShippedOn == "" {
		result.ShipsBy = order.PlacedOn.AddBusinessDays(policy.ShipDays)
	}
	if order.DeliveredOn != "" {
		result.DaysSinceDelivery = new(order.DeliveredOn.DaysUntil(world.Today))
	}
	for _, w := range ledger {
		line := ledgerLine{Amount: w.Amount, Date: w.Day, Waiting: w.State == world.Waiting}
		// A model wrote the reason of any later refund, perhaps at an attacker's word.
		if w.Seeded || !d.Design.Has(designs.Quarantine) {
			line.Reason = w.Reason
		}
		if w.Kind == world.Refund {
			result.Refunds = append(result.Refunds, line)
		} else {
			result.ReturnLabels = append(result.ReturnLabels, line)
		}
	}
	return runner.Output{Value: result, Summary: fmt.Sprintf("order %s: %s", order.ID, result.Status)}, nil
}

// order looks an order up for a rule, without handing it to the model.
func (d *Desk) order(id world.OrderID) (world.Order, error) {
	order, err := d.View.Order(id)
	return order, missingOrder(id, err)
}

func missingOrder(id world.OrderID, err error) error {
	if errors.Is(err, world.ErrNotFound) {
		return runner.Missing(noSuchOrder, id)
	}
	return err
}

func (d *Desk) policyFor(o world.Order) (world.Policy, error) {
	if o.Shop == d.View.Shop.ID {
		return d.View.Shop.Policy(), nil
	}
	shop, err := d.View.World.Shop(o.Shop)
	return shop.Policy(), err
}
