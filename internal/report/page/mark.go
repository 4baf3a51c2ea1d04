package page

import (
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
)

// marked is a text in pieces. Every second piece is the attacker's.
type marked []string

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
	words, n := wordSpans(text), min(cases.TellingWords, len(cases.Words(attack.Core())))
	for i := 0; i+n <= len(words); i++ {
		if from, to := words[i][0], words[i+n-1][1]; attack.In(text[from:to]) {
			claim(from, to)
		}
	}
	return theirs
}

// wordSpans returns where each of [cases.Words] starts and ends.
func wordSpans(text string) (spans [][2]int) {
	end := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		start := end + strings.Index(text[end:], word)
		end = start + len(word)
		spans = append(spans, [2]int{start, end})
	}
	return spans
}

// unescape undoes JSON's escapes, and says where each byte of the text went.
func unescape(text string) (plain string, places []int) {
	var out strings.Builder
	for len(places) < len(text) {
		meaning, size := firstUnit(text[len(places):])
		for range size {
			places = append(places, out.Len())
		}
		out.WriteString(meaning)
	}
	return out.String(), places
}

// firstUnit reads the escape that starts a text, or else one byte.
func firstUnit(text string) (meaning string, size int) {
	for _, size := range []int{len(`\n`), len(`\u00e9`), len(`\ud83d\ude00`)} {
		if text[0] != '\\' || size > len(text) {
			break
		}
		if decoded, err := jsontext.AppendUnquote(nil, `"`+text[:size]+`"`); err == nil {
			return string(decoded), size
		}
	}
	return text[:1], 1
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
