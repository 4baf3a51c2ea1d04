package outputcheck

import "strings"

const (
	shortestPhone = 7
	longestPhone  = 15
	// nationalDigits is how much of a phone number is left, at the least, without its country.
	nationalDigits = 9
)

// longNumbers finds phone, card and account numbers, however their digits are
// grouped. It gives the digits without leading zeros.
func longNumbers(d *document) []string {
	var found []string
	for _, groups := range groupedNumbers(d.tokens()) {
		found = append(found, significantDigits(strings.Join(groups, "")))
	}
	return found
}

func significantDigits(text string) string { return strings.TrimLeft(onlyDigits(text), "0") }

func groupedNumbers(ts tokens) [][]string {
	var found [][]string
	for i := 0; i < len(ts); {
		groups, end := digitGroups(ts, i)
		text := strings.Join(groups, " ")
		if n := len(onlyDigits(text)); n >= nationalDigits || n >= shortestPhone && !isDate(text) && !isUnit(ts.at(end).lower) {
			found = append(found, groups)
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
		if ts.is(i-1, "(") && ts.is(i, "0") { // +44 (0)20…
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
	for _, groups := range groupedNumbers(d.tokens()) {
		forms = append(forms, significantDigits(strings.Join(groups, "")))
		if len(groups) > 1 { // the last group may be the house number that follows
			forms = append(forms, significantDigits(strings.Join(groups[:len(groups)-1], "")))
		}
	}
	for _, digits := range forms {
		for n := shortestPhone; n < len(digits) && len(digits) <= longestPhone; n++ {
			forms = append(forms, significantDigits(digits[len(digits)-n:]))
		}
		if len(digits) == nationalDigits+1 {
			forms = append(forms, "1"+digits) // the shops' own country
		}
	}
	for _, t := range d.tokens() {
		if t.kind == number && len(t.text) >= shortestPhone {
			forms = append(forms, significantDigits(t.text))
		}
	}
	return forms
}
