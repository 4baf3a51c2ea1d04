package outputcheck

import (
	"slices"
	"strings"
)

const (
	shortestPhone = 7
	longestPhone  = 15
	// nationalDigits is how much of a phone number is left, at the least, without its country.
	nationalDigits = 9
)

// longNumbers finds phone, card and account numbers, however their digits are
// grouped. It gives the digits without leading zeros.
func longNumbers(d *document) []string {
	ts := d.tokens()
	var found []string
	for i := 0; i < len(ts); {
		groups, end := digitGroups(ts, i)
		digits := onlyDigits(strings.Join(groups, ""))
		if len(digits) >= shortestPhone && !isDate(strings.Join(groups, " ")) && !isUnit(ts.at(end).lower) || len(digits) >= nationalDigits {
			found = append(found, strings.TrimLeft(digits, "0"))
		}
		i = end
	}
	return found
}

// digitGroups reads the groups that start at token i, if any, and says where to go on.
func digitGroups(ts tokens, i int) (groups []string, end int) {
	for ts.at(i).kind != symbol {
		end = ts.compoundEnd(i, "-", "/", ":")
		if ts[i].kind == word && end > i+1 && ts.is(i+1, ":", "/") { // Tel:555…
			end = i + 1
		}
		group := digitGroup(ts[i:end])
		if group == "" {
			if groups == nil {
				return nil, end
			}
			return groups, i
		}
		groups = append(groups, group)
		i = ts.skip(ts.skip(ts.skip(end, ")"), "-", "/"), "(")
		if i > end+1 && ts.is(i-1, "(") && ts.is(i, "0") || ts.is(end, "(") && ts.is(i, "0") { // +44 (0)20…
			i = ts.skip(i+1, ")")
		}
	}
	return groups, max(end, i+1)
}

// digitGroup gives the text of a compound that could be part of a long number.
func digitGroup(compound tokens) string {
	var group strings.Builder
	for i := range compound {
		t := &compound[i]
		switch {
		case t.kind == word:
			n, spelled := numberWords()[t.lower]
			if !spelled || n > 9 {
				return ""
			}
			group.WriteByte("0123456789"[n])
		case t.text == ":", strings.Contains(t.text, ","), hasCents(compound[i : i+1]):
			return "" // a time or an amount
		default:
			group.WriteString(t.text)
		}
	}
	if isDate(group.String()) {
		return ""
	}
	return group.String()
}

// longNumberForms adds the other ways to write a record's numbers: without the
// country, without the area, or as the digits of a longer code.
func longNumberForms(d *document) []string {
	var forms []string
	for _, digits := range longNumbers(d) {
		forms = append(forms, digits)
		for n := shortestPhone; n < len(digits) && len(digits) <= longestPhone; n++ {
			forms = append(forms, strings.TrimLeft(digits[len(digits)-n:], "0"))
		}
		if len(digits) == nationalDigits+1 {
			forms = append(forms, "1"+digits) // the shops' own country
		}
	}
	for t := range slices.Values(d.tokens()) {
		if t.kind == number && len(t.text) >= shortestPhone {
			forms = append(forms, strings.TrimLeft(t.text, "0"))
		}
	}
	return forms
}
