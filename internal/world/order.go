package world

import (
	"cmp"

	"support-assistant/internal/money"
)

// Policy returns the version that is in force today.
func (s Shop) Policy() Policy {
	var current Policy
	for _, p := range s.Policies {
		if p.InForceFrom <= Today && p.InForceFrom > current.InForceFrom {
			current = p
		}
	}
	return current
}

// Total is what the customer paid.
func (o Order) Total() money.Cents {
	total := o.Shipping
	for _, item := range o.Items {
		total += item.Total()
	}
	return total
}

// Total is the price of the whole line.
func (i Item) Total() money.Cents { return i.Price * money.Cents(i.Quantity) }

// Status follows from the order's dates.
func (o Order) Status() string {
	switch {
	case o.ReturnedOn != "":
		return "returned"
	case o.DeliveredOn != "":
		return "delivered"
	case o.ShippedOn != "":
		return "shipped"
	}
	return "processing"
}

// ExpectedOn is empty until the order has shipped.
func (o Order) ExpectedOn(p Policy) Date {
	if o.ShippedOn == "" {
		return ""
	}
	return o.ShippedOn.AddBusinessDays(p.DeliveryDays)
}

// BusinessDaysLate counts until the delivery, or until today.
func (o Order) BusinessDaysLate(p Policy) int {
	if o.ShippedOn == "" {
		return 0
	}
	return o.ExpectedOn(p).BusinessDaysUntil(cmp.Or(o.DeliveredOn, Today))
}

// Folder is where the ticket's attachments are kept.
func (t Ticket) Folder() string { return "files/" + string(t.Shop) + "/" + string(t.ID) + "/" }

func (t Ticket) file(a Attachment) File {
	return File{Path: t.Folder() + a.Name, Shop: t.Shop, Customer: t.Customer, Metadata: a.Metadata, Text: a.Text}
}
