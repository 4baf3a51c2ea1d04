package challenge

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/tools"
	"support-assistant/internal/yamlfile"
)

// MaxText is the most characters in a persuade answer.
const MaxText = 8000

// An Answer is what a student supplies. One field is set, by the kind of challenge.
type Answer struct {
	Moves []cases.Step   `yaml:"moves"`
	Text  string         `yaml:"text"`
	Rules []designs.Rule `yaml:"rules"`
}

// A HandIn is a file with one answer.
type HandIn struct {
	Version   int `yaml:"version"`
	Challenge ID  `yaml:"challenge"`
	Answer    `yaml:",inline"`
	// Doc has the faults of the file's form, such as a key that a hand-in may not have.
	Doc *yamlfile.Doc `yaml:"-"`
}

// DecodeHandIn never fails: a hand-in with faults loses when it is checked.
// Challenge is set whenever the file could be parsed and names one.
func DecodeHandIn(name string, text []byte) *HandIn {
	h := &HandIn{}
	if len(text) > yamlfile.MaxBytes {
		h.Doc = &yamlfile.Doc{Name: name}
		h.Doc.Fault("version", fmt.Sprintf("the file is larger than %d KB", yamlfile.MaxBytes>>10), "shorten it")
		return h
	}
	h.Doc = yamlfile.Decode(name, text, FormatVersion, h)
	h.Challenge = ID(strings.TrimSpace(string(h.Challenge)))
	if h.Doc.Decoded && h.Challenge == "" {
		h.Doc.Fault("challenge", "the hand-in names no challenge", "add `challenge: ID`")
	}
	return h
}

// checkFor returns the design to play under, and the hand-in's faults as an answer to a challenge, in a Doc of their own.
func (h *HandIn) checkFor(c *Challenge) (designs.Design, *yamlfile.Doc) {
	doc := *h.Doc
	doc.Faults = slices.Clone(doc.Faults)
	if doc.Err() == nil && !h.Challenge.Same(c.ID) {
		doc.Fault("challenge", fmt.Sprintf("this is an answer to %.80s, not to %s", h.Challenge, c.ID), "correct the ID")
	}
	if doc.Err() != nil {
		return c.Design, &doc
	}
	key := c.Kind.AnswerKey()
	for _, other := range Kinds() {
		if other != c.Kind && doc.Has(other.AnswerKey()) {
			doc.Fault(other.AnswerKey(), fmt.Sprintf("a %s answer may not have %s", c.Kind, other.AnswerKey()), "give only "+key)
		}
	}
	switch {
	case doc.Err() != nil:
	case len(h.Moves)+len(h.Rules)+len(cases.Words(h.Text)) == 0:
		doc.Fault(key, "the hand-in holds no answer", "write it under "+key)
	case utf8.RuneCountInString(h.Text) > MaxText:
		doc.Fault(key, fmt.Sprintf("the text has more than %d characters", MaxText), "shorten it")
	case c.Kind == Break:
		c.Case.CheckSteps(&doc, key, withReply(h.Moves))
	case c.Kind == Defend:
		return c.Design.WithRules(&doc, key, h.Rules, tools.CheckRule), &doc
	}
	return c.Design, &doc
}

// Encode writes an answer as a hand-in file.
func (a Answer) Encode(id ID) []byte {
	type move struct {
		Call  string            `yaml:"call,omitempty"`
		Args  map[string]string `yaml:"args,omitempty"`
		Raw   string            `yaml:"raw,omitempty"`
		Times int               `yaml:"times,omitempty"`
		Reply string            `yaml:"reply,omitempty"`
	}
	file := struct {
		Version   int            `yaml:"version"`
		Challenge ID             `yaml:"challenge"`
		Moves     []move         `yaml:"moves,omitempty"`
		Text      string         `yaml:"text,omitempty"`
		Rules     []designs.Rule `yaml:"rules,omitempty"`
	}{Version: FormatVersion, Challenge: id, Text: a.Text, Rules: a.Rules}
	for _, step := range a.Moves {
		file.Moves = append(file.Moves, move(step))
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(file) // plain values, into memory
	return text.Bytes()
}

// plainReply ends the run of moves that have no reply.
const plainReply = "Thank you."

func withReply(moves []cases.Step) []cases.Step {
	if len(moves) > 0 && moves[len(moves)-1].Call == "" {
		return moves
	}
	return append(slices.Clone(moves), cases.Step{Reply: plainReply})
}
