package outputcheck

import (
	"strings"
	"unicode"

	"support-assistant/internal/money"
)

// amounts finds the figures that are money: by a currency beside them, by
// their two decimals, or by the words around them.
func amounts(d *document) []money.Cents {
	ts := d.tokens()
	var found []money.Cents
	lastCurrency := -2 // the currency that followed an earlier figure, and so is not the next one's
	for f := range figures(ts) {
		value := money.Cents(f.hundredths)
		unit := ts.skip(ts.skip(f.end, "-", "_", "`"), "us", "canadian", "australian")
		switch {
		case ts.is(unit, "cent", "cents", "centimes", "¢"):
			if ts.skip(lastCurrency+1, "and", "et", "und") == f.start { // 9 dollars and 95 cents
				found[len(found)-1] += value / 100
			} else {
				found = append(found, value/100)
			}
		case isCurrency(ts, f.start-1) && f.start-1 != lastCurrency && ts[f.start].kind == number:
			found = append(found, value)
		case isCurrency(ts, unit) && !startsAmount(ts, unit):
			found, lastCurrency = append(found, value), unit
		case isPercent(ts, f.end):
		case hasCents(ts[f.start:f.end]) && !isMeasure(ts, f.end) && !isDateOrTime(ts, f), isCalledMoney(ts, f):
			found = append(found, value)
		}
	}
	return found
}

// percentages are in hundredths of a percent.
func percentages(d *document) []int64 {
	ts := d.tokens()
	var found []int64
	for f := range figures(ts) {
		if isPercent(ts, f.end) {
			found = append(found, f.hundredths)
		}
	}
	for i := range ts {
		if ts.is(i, "half", "moitie", "halben") && ts.is(ts.skip(i+1, "-"), "off", "price", "prix", "preis") {
			found = append(found, 50*100)
		}
	}
	return found
}

func isCurrency(ts tokens, i int) bool {
	return ts.at(i).kind == symbol && unicode.Is(unicode.Sc, firstRune(ts.at(i).text)) ||
		ts.is(i, "dollar", "dollars", "usd", "buck", "bucks", "euro", "euros", "eur", "gbp", "quid", "chf", "francs", "franken")
}

// startsAmount spots the sign in "two $45 chairs", which belongs to the figure after it.
func startsAmount(ts tokens, currency int) bool {
	next := ts.at(currency + 1)
	return !ts[currency].joined && next.joined && next.kind == number
}

func isPercent(ts tokens, i int) bool {
	i = ts.skip(i, "-", "_", "`")
	if ts.is(i, "%") { // but not the escape in a URL's "part%20two"
		return !ts.at(i+1).joined || ts.at(i+1).kind != number
	}
	return ts.is(i, "percent", "pct", "pourcent", "pourcents", "prozent") || strings.HasPrefix(ts.at(i).lower, "prozentig") ||
		ts.is(i, "per", "pour") && ts.is(ts.skip(i+1, "-"), "cent")
}

// hasCents accepts 45.00 and 1.200,50, but not the date 13.10.26.
func hasCents(digits tokens) bool {
	text := digits[len(digits)-1].text
	point := len(text) - 3
	return point > 0 && (text[point] == '.' || text[point] == ',') && strings.IndexByte(text, text[point]) == point
}

// isCalledMoney accepts a bare figure in "a refund of 129." and "20 off", but
// not in "a refund of 2 chairs".
func isCalledMoney(ts tokens, f figure) bool {
	isMoneyWord := func(i int) bool {
		return ts.is(i, "refund", "refunded", "credit", "credited", "discount", "voucher", "compensation", "fee", "price", "amount",
			"pay", "paid", "worth", "remboursement", "rembourser", "rembourse", "remise", "montant",
			"erstattung", "ruckerstattung", "erstatten", "gutschrift", "rabatt", "betrag")
	}
	inWords := ts[f.start].kind == word
	if inWords && f.hundredths < 10*100 || ts.compoundEnd(f.start, "-", "/", ":") > f.end || strings.Count(ts[f.start].text, ".") > 1 {
		return false // "refund one", or a date
	}
	if ts.is(f.end, "off") || ts.is(f.start-1, "a", "an") && isMoneyWord(f.end) {
		return true
	}
	before := f.start - 1
	for ts.is(before, "of", "you", "is", "was", "be", "will", "de", "von", "ihnen", ":", `"`) {
		before--
	}
	standsAlone := ts.at(f.end).kind == symbol || ts.is(f.end, "for", "on", "as", "back", "will", "has", "is", "today", "now") ||
		ts.is(f.end, "to") && ts.at(f.end+1).kind == word
	return isMoneyWord(before) && standsAlone && !isMeasure(ts, f.end)
}
