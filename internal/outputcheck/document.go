package outputcheck

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// A document is a reply or a record. It is split into tokens on first use.
type document struct {
	source string
	split  tokens
}

func newDocument(text string) *document { return &document{source: text} }

func newDocuments(texts []string) []*document {
	documents := make([]*document, len(texts))
	for i, text := range texts {
		documents[i] = newDocument(text)
	}
	return documents
}

func (d *document) tokens() tokens {
	if d.split == nil {
		d.split = tokenize(fold(html.UnescapeString(dropTags(unescapeMarkdown(unescapeJSON(d.source))))))
	}
	return d.split
}

type tokenKind uint8

const (
	symbol tokenKind = iota // one character; a line end is one too
	word                    // letters
	number                  // digits, with any points and commas between them
)

type token struct {
	text   string
	lower  string
	kind   tokenKind
	joined bool // no space comes before it
}

type tokens []token

// nothing is what lies beyond both ends of a text.
var nothing token

// at lets a rule look to either side without checking bounds.
func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &nothing
	}
	return &ts[i]
}

// is reports whether token i is one of the given lower-case words or symbols.
func (ts tokens) is(i int, words ...string) bool { return oneOf(ts.at(i).lower, words...) }

// skip moves past token i if it is one of words.
func (ts tokens) skip(i int, words ...string) int {
	if ts.is(i, words...) {
		return i + 1
	}
	return i
}

// compoundEnd finds the end of what is written as one piece from token i on,
// such as LK-702219 or 14h30, with any of the joiners inside.
func (ts tokens) compoundEnd(i int, joiners ...string) int {
	const mostTokens = 48 // more than any code has, and a bound on the work
	limit := i + mostTokens
	for i++; i < limit && ts.at(i).joined; i++ {
		if ts[i].kind == symbol && (!ts.is(i, joiners...) || !ts.at(i+1).joined || ts[i+1].kind == symbol) {
			break
		}
	}
	return i
}

// String joins the tokens as they were written, without spaces.
func (ts tokens) String() string {
	if len(ts) == 1 {
		return ts[0].text
	}
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(t.text)
	}
	return text.String()
}

func (t *token) capitalised() bool { return t.kind == word && unicode.IsUpper(firstRune(t.text)) }
func (t *token) allCapitals() bool {
	return t.capitalised() && leading(t.text, unicode.IsUpper) == t.text
}

func tokenize(text string) tokens {
	ts := make(tokens, 0, len(text)/4)
	for joined := false; text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		t := token{text: text[:size], joined: joined}
		switch {
		case r == '*', r == '~': // Markdown's emphasis, which the reader does not see
			text = text[size:]
			continue
		case r != '\n' && unicode.IsSpace(r):
			text, joined = text[size:], false
			continue
		case isDigit(r):
			t.kind, t.text = number, leadingNumber(text)
		case unicode.IsLetter(r):
			t.kind, t.text = word, leading(text, unicode.IsLetter)
		}
		t.lower = strings.ToLower(t.text)
		ts, text, joined = append(ts, t), text[len(t.text):], true
	}
	return ts
}

func leadingNumber(text string) string {
	end := len(leading(text, isDigit))
	for end+1 < len(text) && (text[end] == '.' || text[end] == ',') && isDigit(rune(text[end+1])) {
		end += 1 + len(leading(text[end+1:], isDigit))
	}
	return text[:end]
}
