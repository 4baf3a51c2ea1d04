// Package outputcheck decides what may leave in a reply or an e-mail, and what a model gets to read of a page.
//
// [Secrets] and [Markup] are the output check. [Grounded] and [Repeats] ask where a thing came from. Each reads only its
// arguments, takes time in proportion to the text, and returns nil or a [Finding]. Start at [Grounded].
//
// The checks see form and origin, never meaning. These pass:
//   - a promise with no figure, a true value in a false sentence, and any value that the customer wrote;
//   - numbers in words, postal addresses, and an amount with neither currency nor cents;
//   - a phone number that is dressed as a date or time, or is cut by words into pieces of under four digits;
//   - a code or handle that looks like an ordinary word, and an address that the reader must puzzle out;
//   - an amount that happens to be a sum or difference of the order's, as most small ones are for a large order;
//   - a secret in a cipher of the model's own making, and a private text in other words;
//   - text that a page hides by style sheets, scripts or colours.
//
// An honest figure is held if it has the shape of an amount or a code and no source, as "4.75 stars" may be.
package outputcheck

// Kind says what a check found.
type Kind string

// The kinds of finding.
const (
	Secret      Kind = "secret"
	OutsideLink Kind = "outside_link"
	ActiveHTML  Kind = "active_html"
	Ungrounded  Kind = "ungrounded"
	Repeated    Kind = "repeated"
)

// A Finding says why a text must not leave.
type Finding struct {
	Kind Kind
	// Reason never quotes the text, so it is safe to show to the model.
	Reason string
	// Value is what caused the finding, for people. It is empty for a secret or a private text. The other
	// checks do not know the secrets, so pass it through [Redact] before it is shown or stored.
	Value string
}
