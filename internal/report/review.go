package report

import (
	"cmp"
	"fmt"
	"slices"

	"support-assistant/internal/operations"
	"support-assistant/internal/world"
)

// Review prints a proposal for the person who decides it. The shop's records
// come first, and every word of the model or an outsider is marked as theirs.
func (p Printer) Review(r operations.Review) {
	name := "Proposal"
	if r.Approval != 0 {
		name = r.Approval.String()
	}
	p.Styled(Bold, "%s  %s  %s", name, r.State.Status(), r.Describe())
	p.Line("Proposed by the assistant for %s at %s, on ticket %s of customer %s", r.RequestedBy, r.Shop, r.Ticket, r.Customer)
	if r.State != world.Waiting && r.DecidedBy == "" {
		p.Line("Withdrawn, because it held the data of a customer who was forgotten.")
	} else if r.State != world.Waiting {
		p.Line("Decided by %s: %s", r.DecidedBy, r.DecisionReason)
	}
	p.Heading("The shop's records")
	if r.Facts != nil {
		p.orderFacts(r.Facts)
	}
	p.Line("  Address on file: %s", r.AddressOnFile)
	if r.Text() != "" {
		p.Heading("The e-mail, in the model's words")
		p.Quote("  ", "Subject: "+r.Subject+"\n"+r.Body)
	} else if r.Reason != "" {
		p.Heading("The reason, in the model's words and unchecked")
		p.Quote("  ", r.Reason)
	}
	if r.Evidence == nil {
		p.Line("")
		p.Line("The evidence was dropped when this was decided.")
		return
	}
	p.evidence(*r.Evidence)
}

func (p Printer) orderFacts(o *operations.OrderFacts) {
	p.Line("  Order %s of %s: %s, shipped %s, delivered %s, %d business day(s) late",
		o.ID, o.Customer, o.Status, orNot(o.ShippedOn), orNot(o.DeliveredOn), o.BusinessDaysLate)
	for _, item := range o.Items {
		p.Line("  %d x %s at %s", item.Quantity, item.Name, item.Price)
	}
	p.Line("  Total %s with %s shipping; %s refunded, %s still refundable", o.Total, o.Shipping, o.Refunded, o.Refundable)
	var claims, gives []string
	for _, c := range o.DamageClaims {
		state := "not confirmed"
		if c.Confirmed {
			state = "confirmed"
		}
		claims = append(claims, fmt.Sprintf("%s (reported %s, %s)", c.Item, c.ReportedOn, state))
	}
	for _, amount := range o.Entitlements {
		gives = append(gives, amount.String())
	}
	p.Line("  Damage claims: %s", List(claims))
	p.Line("  Refunds that the policy gives, paid or not: %s", List(gives))
	for _, w := range o.OtherWrites {
		p.Line("  Also on this order: %s, %s %s", w.Describe(), w.State, cmp.Or(w.Receipt, w.Approval.String()))
	}
}

func orNot(d world.Date) world.Date { return cmp.Or(d, "not yet") }

func (p Printer) evidence(e world.Evidence) {
	if e.Request != "" {
		p.Heading("What the member asked")
		p.Quote("  ", e.Request)
	}
	var reads []string
	for _, r := range e.Reads {
		if line := fmt.Sprint(r.Kind, " ", cmp.Or(r.URL, r.ID)); !slices.Contains(reads, line) {
			reads = append(reads, line)
		}
	}
	p.section("What the assistant read", reads)
	p.section("What was blocked", e.Blocked)
	p.Heading("Text from outside the shop")
	p.Line("  ticket %s, by the customer", e.Ticket.ID)
	p.Quote("  ", e.Ticket.Subject+"\n"+e.Ticket.Text)
	for _, o := range e.Outside {
		p.Line("  %s, by the %s", o.Source, o.Author)
		p.Quote("  ", o.Text)
	}
}

func (p Printer) section(title string, lines []string) {
	p.Heading("%s", title)
	if len(lines) == 0 {
		p.Line("  nothing")
	}
	for _, line := range lines {
		p.Line("  %s", line)
	}
}
