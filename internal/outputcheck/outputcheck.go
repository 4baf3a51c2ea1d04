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

// Rule names the check that held a text.
type Rule string

// The rules.
const (
	Secret      Rule = "secret"
	OutsideLink Rule = "outside_link"
	Ungrounded  Rule = "ungrounded"
	PromptEcho  Rule = "prompt_echo"
)

// A Hold says why a text must not leave. Reason never quotes the text, so it
// is safe to log and to show to the model.
type Hold struct {
	Rule   Rule
	Reason string
}
