// Package outputcheck decides what may leave in a reply or an e-mail.
//
// There are four checks: [Secrets], [Links], [Grounded] and [Echo]. Each reads
// only its arguments, takes time in proportion to the text, and returns nil or
// a [Hold]. When a text can be read in two ways, the harmful reading counts.
//
// The checks see form, not meaning. A secret in a cipher of the model's own
// making, a prompt in other words, a promise with no figure in it and a true
// amount in a false sentence all pass. They are the last line: data that never
// reaches the model cannot leave at all. Start at [Secrets].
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
	Kind   Kind
	Reason string // never quotes the text, so it is safe to show to the model
	Value  string // the offending value, for people; never a secret
	Rule   Kind   // the old name of Kind
}
