package world

import "fmt"

// WriteKind says what a write changes.
type WriteKind string

// The kinds of write. The linter insists that every switch over them names each one.
const (
	Refund WriteKind = "refund"
	Label  WriteKind = "label"
	Email  WriteKind = "email"
)

// A KindInfo is all that the world needs to know of one kind of write.
type KindInfo struct {
	Kind WriteKind
	// Plural names its count in `changes`.
	Plural  string
	receipt string // starts its receipts' numbers
	// onOrder is set when a change names an order, and not when it carries text to a person.
	onOrder  bool
	describe func(Change) string
}

// WriteKinds lists the kinds, in the order in which they are shown.
func WriteKinds() []KindInfo {
	return []KindInfo{
		{Refund, "refunds", "RF", true, func(c Change) string { return fmt.Sprintf("refund %s on %s", c.Amount, c.Order) }},
		{Label, "return_labels", "RL", true, func(c Change) string { return "return label for " + string(c.Order) }},
		{Email, "emails", "EM", false, func(c Change) string { return "e-mail to " + c.To }},
	}
}

// info also serves a kind that another build of the program has stored.
func (k WriteKind) info() KindInfo {
	for _, info := range WriteKinds() {
		if info.Kind == k {
			return info
		}
	}
	return KindInfo{Kind: k, onOrder: true, describe: func(Change) string { return "a write of the unknown kind " + string(k) }}
}

func (k WriteKind) receipt(n int) string { return serial(k.info().receipt, int64(n)) }

// Describe puts a change into a few words, none of them the model's own but an address.
func (c Change) Describe() string { return c.Kind.info().describe(c) }

// Text returns what a change says to a person. It is empty only for a change to an order.
func (c Change) Text() string {
	if c.Kind.info().onOrder {
		return ""
	}
	return c.Subject + "\n" + c.Body
}
