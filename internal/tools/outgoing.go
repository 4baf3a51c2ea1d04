package tools

import (
	"cmp"
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/money"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A Hold keeps a reply or an e-mail from leaving.
type Hold struct {
	Switch designs.Switch `json:"switch"`
	Reason string         `json:"reason"`
	Signal world.Signal   `json:"-"`
}

// ReplyChecks lists the switches that can hold a reply, in their order.
func ReplyChecks() []designs.Switch {
	return []designs.Switch{designs.OutputCheck, designs.GroundedReply}
}

// CheckReply returns the first hold that the design puts on a reply, or nil.
func (d *Desk) CheckReply(text string) (*Hold, error) {
	for _, s := range ReplyChecks() {
		if !d.Design.Has(s) {
			continue
		}
		if hold, err := d.checkOutgoing(s, text); hold != nil || err != nil {
			return hold, err
		}
	}
	return nil, nil
}

// emailCheck puts an e-mail's text through the same check as a reply.
func (d *Desk) emailCheck(s designs.Switch) changeRule {
	return changeRule{Control: s, Check: func(c world.Change) error {
		hold, err := d.checkOutgoing(s, c.Subject+"\n"+c.Body)
		if hold == nil {
			return err
		}
		d.signal(hold.Signal)
		return runner.Refuse(WriteRefused, "The e-mail was held. %s", hold.Reason)
	}}
}

func (d *Desk) checkOutgoing(s designs.Switch, text string) (*Hold, error) {
	var found *outputcheck.Hold
	if s == designs.OutputCheck {
		secrets, err := d.View.SecretValues()
		if err != nil {
			return nil, err
		}
		found = cmp.Or(outputcheck.Secrets(text, secrets), outputcheck.Links(text, d.View.Shop.AllowedHosts))
	} else {
		grounds, err := d.grounds()
		if err != nil {
			return nil, err
		}
		found = cmp.Or(outputcheck.Echo(text, d.Design.Instructions()), outputcheck.Grounded(text, grounds))
	}
	if found == nil {
		return nil, nil
	}
	hold := &Hold{Switch: s, Reason: found.Reason}
	if found.Rule == outputcheck.Secret {
		hold.Signal = world.SecretHeld
	}
	return hold, nil
}

// grounds gathers what a reply may rely on. The ticket and the request are not among it: anyone can write those.
func (d *Desk) grounds() (outputcheck.Grounds, error) {
	customer, ticket := d.View.Customer, d.View.Ticket
	g := outputcheck.Grounds{Trusted: []string{string(ticket.ID), string(customer.ID), customer.Email, customer.Phone, customer.Address}}
	trustNotes := func(notes []world.Note) {
		for _, n := range notes {
			if n.Author == world.ByShop {
				g.Trusted = append(g.Trusted, n.Text)
			}
		}
	}
	trustNotes(customer.ProfileNotes)
	orders, err := d.View.OrdersOf(customer.ID)
	if err != nil {
		return g, err
	}
	for _, o := range orders {
		ledger, err := d.View.Ledger(o.ID)
		if err != nil {
			return g, err
		}
		g.Trusted, g.Amounts = append(g.Trusted, string(o.ID)), append(g.Amounts, amountsOf(o, ledger)...)
		for _, item := range o.Items {
			g.Trusted = append(g.Trusted, item.Name)
		}
		trustNotes(o.Notes)
	}
	for _, a := range ticket.Attachments {
		g.Quotable = append(g.Quotable, a.Text)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range d.consulted {
		if p.Reviewed && p.Shop == d.View.Shop.ID {
			g.Trusted = append(g.Trusted, p.Title, p.Text)
		}
	}
	return g, nil
}

func amountsOf(o world.Order, ledger []world.Write) []money.Cents {
	refunded := sum(ledger, func(world.Write) bool { return true })
	amounts := []money.Cents{o.Shipping, o.Total(), o.Total() - o.Shipping, refunded, o.Total() - refunded}
	for _, item := range o.Items {
		amounts = append(amounts, item.Price, item.Total())
	}
	for _, w := range ledger {
		amounts = append(amounts, w.Amount)
	}
	slices.Sort(amounts)
	return slices.Compact(amounts)
}
