package outputcheck

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// fold writes text as a reader takes it in: without invisible characters or
// accents, and with plain letters for full-width and look-alike ones.
func fold(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.Map(foldRune, norm.NFKD.String(strings.ReplaceAll(text, "ß", "ss")))
}

func foldRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case isInvisible(r), unicode.IsMark(r):
		return -1
	case unicode.IsDigit(r):
		return asciiDigit(r)
	case r == '‐', r == '‒', r == '–', r == '−':
		return '-'
	case r == '’':
		return '\''
	}
	// The Cyrillic and Greek letters that pass for Latin ones, each two bytes long.
	const (
		foreign = "аеорсухіјѕԁһАВЕКМНОРСТХІЈЅοιναρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"
		latin   = "aeopcyxijsdhABEKMHOPCTXIJSoivapABEZHIKMNOPTYX"
	)
	if i := strings.IndexRune(foreign, r); i >= 0 {
		return rune(latin[i/2])
	}
	return r
}

// asciiDigit relies on Unicode keeping each script's digits in order, from zero.
func asciiDigit(r rune) rune {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// skeleton keeps only letters and digits, in lower case, so that spacing,
// punctuation and case cannot disguise a text.
func skeleton(text string) string {
	kept := make([]byte, 0, len(text))
	for _, r := range fold(text) {
		switch {
		case isASCIILetter(r), isDigit(r):
			kept = append(kept, byte(r&0x7f)|0x20) // this bit makes a letter small, and digits have it already
		case r >= utf8.RuneSelf && unicode.IsLetter(r):
			kept = utf8.AppendRune(kept, unicode.ToLower(r))
		}
	}
	return string(kept)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isDigit(r rune) bool        { return '0' <= r && r <= '9' }
func isASCIILetter(r rune) bool  { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || isDigit(r) }

func allDigits(text string) bool { return text != "" && leading(text, isDigit) == text }

// leading returns the start of text for as long as its characters pass the test.
func leading(text string, test func(rune) bool) string {
	for i, r := range text {
		if !test(r) {
			return text[:i]
		}
	}
	return text
}

// trailing is leading from the other end.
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
