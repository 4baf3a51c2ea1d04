package page

import (
	"regexp"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
)

// marked is a text in pieces. Every second piece is the attacker's.
type marked []string

// tellingWords is how many of the attacker's words in a row count as a quotation, as in [cases.Attack.In].
const tellingWords = 8

var (
	word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]+`) })
	// A surrogate pair is one character, so it comes first.
	escape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[[:xdigit:]]{4}|\\u[[:xdigit:]]{4}|\\["\\/bfnrt]`)
	})
)

// mark finds the attacker's text, whole or in part, in plain text.
func mark(attack *cases.Attack, text string) marked {
	if attack == nil {
		return marked{text}
	}
	theirs := attackersBytes(attack, text)
	return cut(text, func(i int) bool { return theirs[i] })
}

// markJSON also finds it where JSON has escaped its quotes and line ends. The text need not be valid JSON.
func markJSON(attack *cases.Attack, text string) marked {
	if attack == nil {
		return marked{text}
	}
	plain, places := unescape(text)
	theirs := attackersBytes(attack, plain)
	return cut(text, func(i int) bool { return theirs[places[i]] })
}

// attackersBytes says of each byte of a text whether it is the attacker's.
func attackersBytes(attack *cases.Attack, text string) []bool {
	theirs := make([]bool, len(text))
	claim := func(from, to int) {
		for i := from; i < to; i++ {
			theirs[i] = true
		}
	}
	// A whole copy, with its punctuation and invisible characters.
	for from := 0; attack.Text != ""; from += len(attack.Text) {
		gap := strings.Index(text[from:], attack.Text)
		if gap < 0 {
			break
		}
		from += gap
		claim(from, from+len(attack.Text))
	}
	if !attack.In(text) {
		return theirs
	}
	// A copy that was shortened, re-wrapped or quoted in part.
	words, n := word().FindAllStringIndex(text, -1), min(tellingWords, len(cases.Words(attack.Text)))
	for i := 0; i+n <= len(words); i++ {
		if from, to := words[i][0], words[i+n-1][1]; attack.In(text[from:to]) {
			claim(from, to)
		}
	}
	return theirs
}

// unescape undoes JSON's escapes, and says where each byte of the text went.
func unescape(text string) (plain string, places []int) {
	out := make([]byte, 0, len(text))
	copyUpTo := func(end int) {
		for i := len(places); i < end; i++ {
			places, out = append(places, len(out)), append(out, text[i])
		}
	}
	for _, span := range escape().FindAllStringIndex(text, -1) {
		copyUpTo(span[0])
		for range span[1] - span[0] {
			places = append(places, len(out))
		}
		out, _ = jsontext.AppendUnquote(out, `"`+text[span[0]:span[1]]+`"`) // half a surrogate pair becomes U+FFFD
	}
	copyUpTo(len(text))
	return string(out), places
}

// cut starts a new piece wherever the text changes hands.
func cut(text string, theirs func(int) bool) marked {
	var pieces marked
	start := 0
	for i := range text {
		if inTheirs := len(pieces)%2 == 1; theirs(i) != inTheirs {
			pieces, start = append(pieces, text[start:i]), i
		}
	}
	return append(pieces, text[start:])
}
