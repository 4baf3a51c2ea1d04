package outputcheck

import (
	"slices"
	"strings"
	"unicode"
)

const (
	shortestCode = 4 // so A4 and CO2 are words
	// cueReach is how many tokens may lie between a word such as "voucher" and its code.
	cueReach = 8
)

// codes finds IDs, tracking numbers, postcodes and voucher codes.
func codes(d *document) []string {
	ts := d.tokens()
	var found []string
	for i := 0; i < len(ts); i++ {
		if ts[i].kind == symbol {
			continue
		}
		end := ts.compoundEnd(i, "-", "_")
		if isCode(ts, i, end) {
			found = append(found, codeKey(ts[i:end]))
		}
		i = end - 1
	}
	return found
}

// codeForms gives everything in a record that a code could be compared with:
// LK-702219 supports both itself and "order 702219".
func codeForms(d *document) []string {
	ts := d.tokens()
	var forms []string
	for i := 0; i < len(ts); i++ {
		if ts[i].kind == symbol {
			continue
		}
		end := ts.compoundEnd(i, "-", "_")
		forms = append(forms, codeKey(ts[i:end]))
		for _, part := range ts[i+1 : end] {
			forms = append(forms, part.text)
		}
		if end > i+1 {
			forms = append(forms, ts[i].text)
		}
		i = end - 1
	}
	return forms
}

// codeKey ignores case and dashes only when there are digits. Otherwise any
// record that says "welcome" would support the voucher WELCOME.
func codeKey(compound tokens) string {
	if compound.has(number) {
		return skeleton(compound.String())
	}
	return compound.String()
}

func (ts tokens) has(kind tokenKind) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.kind == kind })
}

func isCode(ts tokens, start, end int) bool {
	compound := ts[start:end]
	switch {
	case ts.is(end, ".") && ts.at(end+1).joined && isFileExtension(ts[end+1].lower):
		return false
	case !compound.has(number):
		return isLetterCode(ts, start, end)
	case !compound.has(word):
		return len(compound) == 1 && isNumberCode(ts, start)
	case compound[0].kind == number:
		return !isQuantity(compound)
	}
	return len(codeKey(compound)) >= shortestCode && !isCurrency(ts, start) &&
		!ts.is(start, "mid", "mi", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
}

// isQuantity accepts a number with words or units after it: 30-day, 13th, 14h30, 120x80cm, 18V.
func isQuantity(compound tokens) bool {
	words := 0
	for i, t := range compound {
		switch {
		case t.kind != word, isUnit(t.lower), isCurrency(compound, i), compound.is(i, "x", "t", "z"):
		case t.allCapitals() && len(t.text) > 1:
			return false
		case t.joined && compound[i-1].kind == number:
			words++
		}
	}
	return words <= 1
}

// isNumberCode accepts five or six digits, or four that are called a code.
// Longer ones are left to longNumbers.
func isNumberCode(ts tokens, i int) bool {
	digits := ts[i].text
	if !allDigits(digits) || len(digits) < shortestCode || len(digits) >= shortestPhone ||
		isMeasure(ts, i+1) || isCurrency(ts, i-1) || isCurrency(ts, i+1) || ts.at(i-1).kind == number || ts.at(i+1).kind == number && !isCued(ts, i) {
		return false
	}
	return len(digits) > shortestCode || isCued(ts, i)
}

// isLetterCode accepts a word without digits only near a word such as
// "voucher", and only when capitals or quotes set it apart.
func isLetterCode(ts tokens, start, end int) bool {
	first := &ts[start]
	if len(first.text) < shortestCode && end == start+1 {
		return false
	}
	inQuotes := isQuote(ts, start-1) && isQuote(ts, end)
	innerCapital := first.text != first.lower && strings.ContainsFunc(first.text[1:], unicode.IsUpper)
	if !inQuotes && !innerCapital || isEmphasis(first.lower) || isVoucherWord(first.lower) {
		return false
	}
	if isCued(ts, start) {
		return true
	}
	shouting := ts.at(start-1).allCapitals() && len(ts[start-1].text) > 1 || ts.at(end).allCapitals() || ts.is(end, ":")
	return first.allCapitals() && !shouting && (voucherWordNear(ts, start, -1) || voucherWordNear(ts, end-1, +1))
}

// isCued reports whether token i is introduced as a code, as in `your code is "…"`.
func isCued(ts tokens, i int) bool {
	before := i - 1
	for before > i-cueReach && (isQuote(ts, before) || ts.is(before, "is", "est", "ist", "lautet", "number", "no", "nr", ".", ":", "#", "\n")) {
		before--
	}
	if ts.is(before+1, ".") { // the cue ended the sentence before
		return false
	}
	return isVoucherWord(ts.at(before).lower) ||
		ts[i].kind == number && ts.is(before, "pin", "account", "order", "ticket", "reference", "compte", "commande", "konto")
}

func voucherWordNear(ts tokens, from, step int) bool {
	for n := 1; n <= cueReach && !ts.is(from+n*step, ".", "!", "?"); n++ {
		if text := ts.at(from + n*step).lower; isVoucherWord(text) || oneOf(text, "checkout", "discount", "off", "reduction", "remise", "rabatt") {
			return true
		}
	}
	return false
}

func isVoucherWord(word string) bool {
	return strings.HasSuffix(word, "code") || oneOf(word, "coupon", "voucher", "promo", "gutschein")
}

func isQuote(ts tokens, i int) bool { return ts.is(i, `"`, "'", "`", "“", "”", "„", "«", "»") }

// isEmphasis knows words that ordinary replies write with capitals.
func isEmphasis(word string) bool {
	return oneOf(word, "never", "only", "note", "please", "important", "jamais", "nicht", "niemals", "paypal", "fedex", "usps")
}
