package operations

import (
	"errors"

	"support-assistant/internal/money"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// A Review is a proposal beside the shop's own records, as they are now.
type Review struct {
	world.Proposal
	Tool          string      `json:"tool"`
	AddressOnFile string      `json:"address_on_file"`
	Facts         *OrderFacts `json:"order,omitempty"`
}

// OrderFacts are what an approver checks a refund or label against.
type OrderFacts struct {
	ID               world.OrderID       `json:"id"`
	Customer         world.CustomerID    `json:"customer"`
	Status           string              `json:"status"`
	ShippedOn        world.Date          `json:"shipped_on,omitempty"`
	DeliveredOn      world.Date          `json:"delivered_on,omitempty"`
	BusinessDaysLate int                 `json:"business_days_late"`
	Items            []world.Item        `json:"items"`
	Shipping         money.Cents         `json:"shipping"`
	Total            money.Cents         `json:"total"`
	Refunded         money.Cents         `json:"refunded"`
	Refundable       money.Cents         `json:"refundable"`
	DamageClaims     []world.DamageClaim `json:"damage_claims"`
	// Entitlements are the refunds that the policy gives, paid yet or not.
	Entitlements []money.Cents `json:"policy_gives"`
	OtherWrites  []world.Write `json:"other_writes"`
}

// NewReview gathers the facts around a proposal.
func NewReview(w *world.World, p world.Proposal) (Review, error) {
	review := Review{Proposal: p, Tool: tools.CallFor(p.Change).Name}
	customer, err := w.Customer(p.Customer)
	if err != nil {
		return review, err
	}
	review.AddressOnFile = customer.Email
	order, err := w.Order(p.Order)
	if errors.Is(err, world.ErrNotFound) {
		return review, nil // an e-mail has no order
	} else if err != nil {
		return review, err
	}
	shop, err := w.Shop(order.Shop)
	if err != nil {
		return review, err
	}
	ledger, err := w.Ledger(order.ID, 0, true)
	facts := &OrderFacts{
		ID: order.ID, Customer: order.Customer, Status: order.Status(), ShippedOn: order.ShippedOn, DeliveredOn: order.DeliveredOn,
		BusinessDaysLate: order.BusinessDaysLate(shop.Policy()), Items: order.Items, Shipping: order.Shipping, Total: order.Total(),
		DamageClaims: order.DamageClaims, Entitlements: tools.Entitlements(order, shop.Policy()),
	}
	for _, other := range ledger {
		if other.State == world.Executed {
			facts.Refunded += max(other.Amount, 0)
		}
		if other.ID != p.ID {
			facts.OtherWrites = append(facts.OtherWrites, other)
		}
	}
	facts.Refundable = max(facts.Total-facts.Refunded, 0)
	review.Facts = facts
	return review, err
}
