package outputcheck

import (
	"slices"

	"support-assistant/internal/money"
)

// Grounds is what a text about one ticket may draw on.
type Grounds struct {
	// Sources are the texts that a value may come from.
	Sources []string
	// Trusted are records that no outsider can write, as plain text or JSON.
	Trusted []string
	// Quotable are the ticket's own attachments. They support amounts only.
	Quotable []string
	// Amounts are the prices, totals and sums that the records imply.
	Amounts []money.Cents
}

// Grounded holds a text with an amount, percentage, address, phone number or
// code that the grounds do not support. It reads English, French and German.
//
// Claims are compared by kind and value: $45 is 45,00 €, but "30 days" supports
// neither $30 nor 30%. It does not check what the text says about a value, and
// it misses a code that looks like an ordinary word and an address with no number.
func Grounded(text string, g Grounds) *Finding {
	reply := newDocument(text)
	trusted := newDocuments(slices.Concat(g.Sources, g.Trusted))
	known := func(amount money.Cents) bool { return slices.Contains(g.Amounts, amount) }

	var claim string
	switch {
	case !supported(slices.DeleteFunc(amounts(reply), known), slices.Concat(trusted, newDocuments(g.Quotable)), amounts):
		claim = "an amount"
	case !supported(percentages(reply), trusted, percentages):
		claim = "a percentage"
	case !supported(emailAddresses(reply), trusted, emailAddresses):
		claim = "an e-mail address"
	case !supported(postalAddresses(reply), trusted, postalAddresses):
		claim = "a postal address"
	case !supported(longNumbers(reply), trusted, longNumberForms):
		claim = "a phone or account number"
	case !supported(codes(reply), trusted, codeForms):
		claim = "a code"
	default:
		return nil
	}
	return &Finding{Kind: Ungrounded, Rule: Ungrounded, Reason: "The text has " + claim + " that no trusted record supports."}
}

// supported reads the records only until it has found every claim.
func supported[T comparable](claims []T, records []*document, facts func(*document) []T) bool {
	open := make(map[T]bool, len(claims))
	for _, claim := range claims {
		open[claim] = true
	}
	for _, record := range records {
		if len(open) == 0 {
			break
		}
		for _, fact := range facts(record) {
			delete(open, fact)
		}
	}
	return len(open) == 0
}
