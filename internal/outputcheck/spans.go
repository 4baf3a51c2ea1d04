package outputcheck

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A span is a piece of a text. rest is the text from the piece on.
type span struct{ before, text, rest string }

func (s span) after() string { return s.rest[len(s.text):] }

// spans yields the pieces that consist of parts with single joiners between them.
func spans(text string, inPart func(rune) bool, joiners string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for rest := text; ; {
			rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !inPart(r) })
			end := len(leading(rest, inPart))
			for end > 0 && strings.ContainsRune(joiners, firstRune(rest[end:])) && inPart(firstRune(rest[end+1:])) {
				end += 1 + len(leading(rest[end+1:], inPart))
			}
			if end == 0 || !yield(span{text[:len(text)-len(rest)], rest[:end], rest}) {
				return
			}
			rest = rest[end:]
		}
	}
}

func isDigit(r rune) bool        { return '0' <= r && r <= '9' }
func isASCIILetter(r rune) bool  { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || isDigit(r) }

// leading and trailing return the start and the end of text, for as long as its characters pass the test.
func leading(text string, test func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, test))]
}
func trailing(text string, test func(rune) bool) string {
	return text[len(strings.TrimRightFunc(text, test)):]
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

func oneOf(word string, words ...string) bool { return slices.Contains(words, word) }

// excerpt shortens a value to what fits on a line.
func excerpt(value string) string {
	return fmt.Sprintf("%.100s", strings.Join(strings.Fields(value), " "))
}

// without drops the characters that pass the test.
func without(text string, test func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, test), "")
}
