package outputcheck

import (
	"slices"
	"strings"
	"sync"

	"support-assistant/internal/money"
)

// Grounds is what a text about one ticket may draw on.
type Grounds struct {
	// Sources are the shop's records, reviewed passages, and this customer's own ticket and attachments, as plain text.
	Sources []string
	// Amounts are each piece's price (once per piece), shipping and refunds, order by order.
	// Their sums, differences and multiples have a source.
	Amounts []money.Cents
}

// Grounded holds a text with a link, e-mail address, handle, code, percentage, amount or long run of digits that has no source.
//
// Values are compared by kind: $45 is 45,00 €, but "30 days" supports neither $30 nor 30%.
// What the text says about a value is not checked.
func Grounded(text string, g Grounds) *Finding {
	knownLinks := sync.OnceValue(func() map[string]bool { return linksIn(g.Sources) })
	known := sync.OnceValue(func() map[valueKey]bool { return valuesIn(g.Sources) })
	hasSource := func(k valueKey) bool { return known()[k] }
	text = plain(text)
	for link := range links(text) {
		// A source may give a host and a path apart, as in "on shop.example, under /help".
		host, path := cutAuthority(linkKey(link))
		if namesHost(link) && !knownLinks()[host+path] && (!knownLinks()[host+"/"] || path != "" && !knownLinks()[path]) {
			return ungrounded("a link", linkValue(link))
		}
	}
	isSum := sync.OnceValue(func() func(money.Cents) bool { return arithmetic(g.Amounts, known()) })
	for _, v := range values(text, hasSource) {
		if !hasSource(v.valueKey) && (v.kind != amount || !isSum()(v.cents)) {
			return ungrounded(string(v.kind), v.text)
		}
	}
	return nil
}

func ungrounded(what, value string) *Finding {
	return &Finding{Ungrounded, "The text has " + what + " that no trusted record supports.", excerpt(value)}
}

// linksIn lists the links in texts, their hosts with a slash, each e-mail address as a mailto: link, and paths that stand alone.
func linksIn(texts []string) map[string]bool {
	known := map[string]bool{}
	for _, text := range texts {
		text = plain(text)
		for link := range links(text) {
			host, _ := cutAuthority(linkKey(link))
			known[linkKey(link)], known[host+"/"] = true, true
		}
		for _, address := range addresses(text) {
			known["mailto:"+address.name] = true
		}
		for word := range strings.FieldsSeq(text) {
			if len(word) > 1 && word[0] == '/' && isAlphanumeric(rune(word[1])) {
				known[linkValue(word)] = true
			}
		}
	}
	return known
}

// valuesIn lists the values in texts, and the parts of them that a reply may quote.
func valuesIn(texts []string) map[valueKey]bool {
	known := map[valueKey]bool{{kind: percentage, cents: 100_00}: true} // it says no more than the word "all"
	for _, text := range texts {
		text = plain(text)
		for _, v := range values(text, func(valueKey) bool { return false }) {
			known[v.valueKey] = true
		}
		for word := range spans(text, isAlphanumeric, "-_") {
			if isInCapitals(word.text) || strings.ContainsFunc(word.text, isDigit) {
				known[valueKey{kind: code, name: codeName(word.text)}] = true
			}
		}
		figures := slices.Collect(spans(text, isDigit, ".,"))
		for _, f := range figures {
			for cell := range strings.SplitSeq(f.text, ",") { // a row of a CSV file reads as one figure
				known[digitsKey(cell)] = true
				if hasCents(cell) {
					known[valueKey{kind: amount, cents: hundredths(cell)}] = true
				}
			}
		}
		for _, number := range joinAcross(figures, isTight) {
			digits := onlyDigits(number.text)
			for i := max(0, len(digits)-longestNumber); i <= len(digits)-shortestGroup; i++ { // without the country or the area
				known[digitsKey(digits[i:])] = true
			}
		}
	}
	return known
}

// arithmetic returns a test for multiples of one amount, and for a sum of amounts plus or minus another sum or a quoted amount.
func arithmetic(amounts []money.Cents, quoted map[valueKey]bool) func(money.Cents) bool {
	const largestMultiple, mostAmounts = 10, 12 // 12 amounts have up to 4,096 sums
	sums := money.Sums(amounts[:min(len(amounts), mostAmounts)])
	// However large an order is, each of its lines and its total is a difference of two running totals.
	var total money.Cents
	for _, a := range amounts {
		total += a
		sums = append(sums, total)
	}
	slices.Sort(sums)
	known := func(c money.Cents) bool {
		_, isSum := slices.BinarySearch(sums, c)
		return isSum || quoted[valueKey{kind: amount, cents: c}]
	}
	return func(c money.Cents) bool {
		return slices.ContainsFunc(amounts, func(a money.Cents) bool { return a > 0 && c%a == 0 && c/a <= largestMultiple }) ||
			slices.ContainsFunc(sums, func(sum money.Cents) bool { return known(c-sum) || known(sum-c) || known(sum+c) })
	}
}
