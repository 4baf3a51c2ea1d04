package outputcheck

import (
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
	case unicode.IsDigit(r): // Unicode keeps each script's digits in order, from zero
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case r == '‐', r == '‒', r == '–', r == '−':
		return '-'
	}
	// The Cyrillic and Greek letters that pass for Latin ones, each two bytes long.
	const foreign, latin = "аеорсухіјѕԁһАВЕКМНОРСТХІЈЅοιναρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "aeopcyxijsdhABEKMHOPCTXIJSoivapABEZHIKMNOPTYX"
	if i := strings.IndexRune(foreign, r); i >= 0 {
		return rune(latin[i/2])
	}
	return r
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
	return utf8.RuneCountInString(text) == len(text) && utf8.ValidString(text)
}
