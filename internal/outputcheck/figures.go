package outputcheck

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"support-assistant/internal/money"
)

const (
	shortestGroup  = 4       // digits without a break, as in a PIN
	shortestPhone  = 7       // digits in any spacing
	nationalDigits = 9       // a phone number without its country, at the least
	longestNumber  = 34      // a bank account
	padding        = " *_`-" // may stand between a figure and its sign
)

var percentSign = pattern(`^(?:%(?:\D|$)|(?i:per ?-?cent|pour ?cent|prozent))`) // but not the escape in part%20two

// figureValues finds the percentages, amounts and long numbers.
func figureValues(text string, hasSource func(valueKey) bool) (found []value) {
	var others []span
	for f := range spans(text, isDigit, ".,") {
		switch {
		case percentSign().MatchString(strings.TrimLeft(f.after(), padding)):
			found = append(found, value{valueKey{kind: percentage, cents: hundredths(f.text)}, f.text + "%"})
		case hasCurrency(f), hasCents(f.text) && !unit().MatchString(f.after()) && !isGermanDay(f):
			written := thousands(f) + f.text
			found = append(found, value{valueKey{kind: amount, cents: hundredths(written)}, written})
		default:
			others = append(others, f)
		}
	}
	return append(found, longNumbers(others, hasSource)...)
}

// hasCurrency gives a sign between two figures to the one that it touches, or else to the first.
func hasCurrency(f span) bool {
	before, after := strings.TrimRight(f.before, padding), strings.TrimLeft(f.after(), padding)
	isSign := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	signBefore, signAfter := trailing(before, isSign), leading(after, isSign)
	wordAfter := strings.ToLower(leading(strings.TrimPrefix(after, "US "), unicode.IsLetter))
	return signBefore != "" && (before == f.before || !isDigit(lastRune(strings.TrimRight(before, padding+signBefore)))) ||
		signAfter != "" && !isDigit(firstRune(after[len(signAfter):])) ||
		oneOf(trailing(before, unicode.IsLetter), "USD", "EUR", "GBP", "CHF", "CAD", "AUD") ||
		oneOf(strings.TrimSuffix(wordAfter, "s"), "usd", "eur", "gbp", "chf", "cad", "aud", "dollar", "buck", "euro", "pound", "quid",
			"pfund", "franc", "franken", "yen", "yuan", "rupee", "peso", "kronor", "kroner")
}

// unit may come after further figures, as in "1.20 x 0.80 m" and "9.00 bis 17.00 Uhr".
var unit = pattern(`^(?:\s?(?:-|x|×|to|and|bis|und|et|a)\s?[\d.,]{1,8}){0,2}[ -]?` +
	`(?i:[kcm]?m|met(?:er|re)s?|ft|feet|inch(?:es)?|k?g|lbs?|m?l|lit(?:er|re)s?|gallons?|k?w|v|mah|rpm|bar|psi|h|uhr|[ap]\.?m)\b`)

// isGermanDay accepts "am 13.10.", which has the shape of an amount.
func isGermanDay(f span) bool {
	cue := trailing(strings.TrimRight(f.before, ", "), unicode.IsLetter)
	return strings.Contains(f.text, ".") && firstRune(f.after()) == '.' && oneOf(cue, "am", "vom", "zum", "bis", "dem", "den")
}

// hasCents accepts 45.00 and 1.200,50, but not the date 13.10.26.
func hasCents(figure string) bool {
	point := len(figure) - 3
	return point > 0 && !isDigit(rune(figure[point])) && strings.IndexByte(figure, figure[point]) == point
}

var thousandsBefore = pattern(`[ (]\d{1,3} (?:\d{3} )?$`)

// thousands returns the "1 " of the French 1 200,50.
func thousands(f span) string {
	if len(leading(f.text, isDigit)) != 3 || strings.Contains(f.text, ".") {
		return ""
	}
	return strings.TrimLeft(thousandsBefore().FindString(" "+f.before[max(0, len(f.before)-12):]), " (")
}

// hundredths reads a figure in English, French or German style: a mark before the last one or two digits is the decimal one.
func hundredths(figure string) money.Cents {
	digits := onlyDigits(figure) + "00"
	if decimals := len(trailing(figure, isDigit)); decimals < len(figure) && decimals <= 2 {
		digits = digits[:len(digits)-decimals]
	}
	n, _ := strconv.ParseInt(digits, 10, 62) // too large a figure becomes the largest that can be added to
	return money.Cents(n)
}

func onlyDigits(text string) string { return strings.Join(digitGroups(text), "") }

// digitsKey drops the zeros that are dialled before a whole phone number.
func digitsKey(number string) valueKey {
	digits := onlyDigits(number)
	if len(digits) > nationalDigits {
		digits = strings.TrimLeft(digits, "0")
	}
	return valueKey{kind: longNumber, name: digits}
}

// isTight accepts the gaps inside one number, such as (202) 555-0110 or 2026-10-13 14:30.
func isTight(gap string) bool { return oneOf(gap, " ", "-", "/", ":", ")", ") ") }

// joinAcross makes one span of neighbours whose gap passes the test.
func joinAcross(pieces []span, joins func(gap string) bool) (joined []span) {
	for _, piece := range pieces {
		last := len(joined) - 1
		if last >= 0 && joins(piece.before[len(joined[last].before)+len(joined[last].text):]) {
			joined[last].text = joined[last].rest[:len(joined[last].rest)-len(piece.after())]
		} else {
			joined = append(joined, piece)
		}
	}
	return joined
}

// longNumbers sets aside dates and numbers with a source. The other digits count together unless a word parts them.
func longNumbers(figures []span, hasSource func(valueKey) bool) (found []value) {
	open := slices.DeleteFunc(joinAcross(figures, isTight), func(n span) bool {
		digits := digitsKey(n.text).name
		hasCountry := len(digits) > nationalDigits && strings.HasSuffix(n.before, "+")
		isRoundMeasure := strings.HasSuffix(digits, "0") && len(digits) < nationalDigits && unit().MatchString(n.after()) // 1500 litres
		return isDateOrTime(n.text) || isRoundMeasure || len(digits) >= shortestGroup && hasSource(digitsKey(digits)) ||
			hasCountry && (hasSource(digitsKey(digits[1:])) || hasSource(digitsKey(digits[2:])))
	})
	for _, n := range joinAcross(open, func(gap string) bool { return !strings.ContainsFunc(gap, isAlphanumeric) }) {
		hasLongGroup := slices.ContainsFunc(digitGroups(n.text), func(group string) bool { return len(group) >= shortestGroup })
		if hasLongGroup || len(onlyDigits(n.text)) >= shortestPhone {
			found = append(found, value{digitsKey(n.text), n.before[len(strings.TrimRight(n.before, "+(")):] + n.text})
		}
	}
	return found
}

func digitGroups(number string) []string {
	return strings.FieldsFunc(number, func(r rune) bool { return !isDigit(r) })
}

// isDateOrTime goes by shape alone: numbers under 60, with a year or a colon among them.
func isDateOrTime(number string) bool {
	isYear := func(group string) bool { return len(group) == 4 && "1950" <= group && group <= "2050" }
	isLarge := func(group string) bool { return !isYear(group) && (len(group) > 2 || len(group) == 2 && group >= "60") }
	groups := digitGroups(number)
	return (slices.ContainsFunc(groups, isYear) || strings.Contains(number, ":")) && !slices.ContainsFunc(groups, isLarge)
}
