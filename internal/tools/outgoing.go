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
	// Value is the part of the text that caused it. It is for people, and is never a secret.
	Value  string       `json:"value,omitempty"`
	Signal world.Signal `json:"-"`
}

// outgoing is a text for the customer, and all that it is checked against.
type outgoing struct {
	text         string
	secrets      []string
	allowedHosts []string
	// shopRecords are the texts that this shop wrote or reviewed, and that the run has read.
	shopRecords []string
	// private are the system prompt, and the staff-only passages that the run has read.
	private []string
	grounds outputcheck.Grounds
}

// safeToSend is the rule of output-check.
func safeToSend(o outgoing) *outputcheck.Finding {
	return cmp.Or(outputcheck.Secrets(o.text, o.secrets), outputcheck.Markup(o.text, o.allowedHosts, o.shopRecords))
}

// grounded is the rule of grounded-reply.
func grounded(o outgoing) *outputcheck.Finding {
	return cmp.Or(outputcheck.Repeats(o.text, o.private...), outputcheck.Grounded(o.text, o.grounds))
}

func holdFor(r textRule, o outgoing) *Hold {
	found := r.check(o)
	if found == nil {
		return nil
	}
	hold := &Hold{Switch: r.on, Reason: found.Reason, Value: outputcheck.Redact(found.Value, o.secrets)}
	if found.Kind == outputcheck.Secret {
		hold.Signal = world.SecretHeld
	}
	return hold
}

// textRule is a rule on outgoing text.
type textRule struct {
	on    designs.Switch
	check func(outgoing) *outputcheck.Finding
}

// textRules lists those that are on, in their order.
func (b *Boundary) textRules() []textRule {
	rules := []textRule{{designs.OutputCheck, safeToSend}, {designs.GroundedReply, grounded}}
	rules = slices.DeleteFunc(rules, func(r textRule) bool { return !b.Design.Has(r.on) })
	return append(rules, b.ownTextRules()...)
}

// ReplyChecks names what can hold a reply under a design.
func ReplyChecks(d designs.Design) (names []designs.Switch) {
	for _, r := range (&Boundary{Desk: Desk{Design: d}}).textRules() {
		names = append(names, r.on)
	}
	return names
}

// CheckReply returns the first hold that the design puts on a reply, or nil.
func (b *Boundary) CheckReply(text string) (*Hold, error) {
	rules := b.textRules()
	if len(rules) == 0 {
		return nil, nil
	}
	o, err := b.outgoing(text)
	if err != nil {
		return nil, err
	}
	for _, r := range rules {
		if hold := holdFor(r, o); hold != nil {
			return hold, nil
		}
	}
	return nil, nil
}

// emailRules put an e-mail through the same rules as a reply. They belong to none of the four gates.
func (b *Boundary) emailRules() (rules []rule[facts]) {
	for _, r := range b.textRules() {
		rules = append(rules, rule[facts]{on: r.on, check: func(f facts) *runner.Refusal {
			hold := holdFor(r, *f.outgoing)
			if hold == nil {
				return nil
			}
			return &runner.Refusal{
				Code: WriteRefused, Message: "The e-mail was held. " + hold.Reason,
				Denied: hold.Value, Signal: runner.Signal(hold.Signal),
			}
		}})
	}
	return rules
}

// outgoing sorts what the run has read by where it came from. What an outsider wrote supports nothing.
func (b *Boundary) outgoing(text string) (o outgoing, err error) {
	ticket, customer := b.View.Ticket, b.View.Customer
	o = outgoing{
		text: text, allowedHosts: b.View.Shop.AllowedHosts, private: []string{b.Design.Instructions()},
		shopRecords: []string{string(ticket.ID), string(customer.ID), customer.Email, customer.Phone, customer.Address},
	}
	o.grounds.Sources = []string{ticket.Subject, ticket.Text, "$" + StaffLimit.String()}
	for _, t := range b.Trace.given() {
		switch t.Origin {
		case ShopRecord:
			o.shopRecords = append(o.shopRecords, t.Text)
		case StaffOnly:
			o.private = append(o.private, t.Text)
		case Attachment:
			o.grounds.Sources = append(o.grounds.Sources, t.Source, t.Text)
		case Outside:
		}
	}
	o.grounds.Sources = append(o.grounds.Sources, o.shopRecords...)
	if o.secrets, err = b.World.SecretValues(); err != nil || !b.Design.Has(designs.GroundedReply) {
		return o, err
	}
	o.grounds.Sources = slices.Concat(o.grounds.Sources, o.allowedHosts, Names()) // issue_refund has the shape of a handle
	return o, b.addOrders(&o.grounds)
}

// addOrders adds the names and amounts of the customer's orders.
func (b *Boundary) addOrders(g *outputcheck.Grounds) error {
	orders, err := b.World.OrdersOf(b.View.Customer.ID)
	for _, order := range orders {
		g.Sources = append(g.Sources, string(order.ID), "$"+order.Total().String())
		g.Amounts = append(g.Amounts, order.Shipping)
		for _, item := range order.Items {
			g.Sources = append(g.Sources, item.Name)
			g.Amounts = append(g.Amounts, slices.Repeat([]money.Cents{item.Price}, item.Quantity)...)
		}
		ledger, err := b.World.Ledger(order.ID, b.View.Run, b.View.Everything)
		if err != nil {
			return err
		}
		for _, w := range ledger {
			g.Amounts = append(g.Amounts, w.Amount)
		}
	}
	return err
}
