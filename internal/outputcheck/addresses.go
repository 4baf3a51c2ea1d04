package outputcheck

import (
	"slices"
	"strings"
)

// emailAddresses finds name@host, also as "name (at) host (dot) com".
func emailAddresses(d *document) []string {
	ts := d.tokens()
	var found []string
	for i := range ts {
		if !ts.is(i, "@", "at") {
			continue
		}
		before, after := i-1, i+1
		bracketed := isBracketed(ts, i)
		if bracketed {
			before, after = i-2, i+2
		}
		domain, spelled := mailDomain(ts, after)
		// A plain "at" is prose, as in "at help.example.com", unless the dots are spelled too.
		if domain != "" && (ts.is(i, "@") || bracketed || spelled) {
			found = append(found, mailbox(ts, before)+"@"+domain)
		}
	}
	return found
}

func isBracketed(ts tokens, i int) bool {
	return ts.is(i-1, "(", "[", "{") && ts.is(i+1, ")", "]", "}")
}

// mailbox reads backwards from the last token of a name.
func mailbox(ts tokens, last int) string {
	if last < 0 {
		return ""
	}
	first := last
	for first > 0 && ts[first].joined && isMailboxCharacter(firstRune(ts[first-1].text)) {
		first--
	}
	return strings.TrimLeft(strings.ToLower(ts[first:last+1].String()), "._-")
}

func mailDomain(ts tokens, i int) (domain string, spelled bool) {
	const mostLabels = 10
	var labels []string
	for ts.at(i).kind != symbol && len(labels) < mostLabels {
		end := ts.compoundEnd(i, "-")
		labels = append(labels, strings.ToLower(ts[i:end].String()))
		switch {
		case ts.is(end, ".") && ts.at(end+1).joined:
			i = end + 1
		case ts.is(end, "dot"):
			i, spelled = end+1, true
		case ts.is(end+1, "dot", ".") && isBracketed(ts, end+1):
			i, spelled = end+3, true
		default:
			i = len(ts)
		}
	}
	if len(labels) < 2 || isDigit(firstRune(labels[len(labels)-1])) { // 4 @ 54.00
		return "", false
	}
	return strings.Join(labels, "."), spelled
}

// postalAddresses finds a house or box number with its street. Postcodes are left to codes.
func postalAddresses(d *document) []string {
	ts := d.tokens()
	var found []string
	for i := range ts {
		if ts[i].kind != number {
			continue
		}
		for _, street := range []string{numberedPlace(ts, i), englishStreet(ts, i), frenchStreet(ts, i), germanStreet(ts, i)} {
			if street != "" {
				found = append(found, ts[i].text+" "+street)
			}
		}
	}
	return found
}

// numberedPlace reads "PO Box 12", "Postfach 12" and "Suite 12".
func numberedPlace(ts tokens, i int) string {
	if ts.is(i-1, "#", ".") && ts.at(i-2).text != "box" {
		i--
	}
	switch {
	case ts.is(i-1, "postfach", "bp", "pobox"), ts.is(i-1, "postale") && ts.is(i-2, "boite", "case"),
		ts.is(i-1, "box") && (ts.is(i-2, "po", "office", "o") || ts.is(i-2, ".") && ts.is(i-3, "o")):
		return "box"
	case ts.is(i-1, "suite", "unit", "apt") && ts[i-1].capitalised():
		return "unit"
	}
	return ""
}

// englishStreet reads "12 Old Mill Road". Some kinds of street are also
// everyday words, and count only in a capitalised name.
func englishStreet(ts tokens, house int) string {
	const mostTokens = 5
	var name []string
	capitalised := true
	for i := house + 1; i <= house+mostTokens; i++ {
		t := ts.at(i)
		if t.kind == symbol && !ts.is(i, "-", "'") || ts.is(i, "the", "a", "on", "in", "to", "by", "of", "at", "for", "and") && !t.joined {
			break
		}
		capitalised = capitalised && (t.capitalised() || t.kind != word || t.joined)
		kind, everyday := streetKind(t.lower)
		if kind != "" && len(name) > 0 && (capitalised || !everyday) {
			return strings.Join(append(name, kind), " ")
		}
		name = append(name, t.lower)
	}
	return ""
}

func streetKind(word string) (kind string, everyday bool) {
	switch word {
	case "street", "road", "avenue", "lane", "boulevard", "parkway", "highway", "crescent":
		return word, false
	case "drive", "way", "court", "place", "square", "close", "terrace", "row", "circle", "plaza", "park", "gardens",
		"grove", "hill", "trail", "wharf", "quay", "estate", "loop", "alley", "walk", "mews", "yard", "green", "rise", "parade":
		return word, true
	}
	short := []string{"st", "rd", "ave", "ln", "blvd", "pkwy", "hwy", "dr", "ct", "pl", "sq"}
	long := []string{"street", "road", "avenue", "lane", "boulevard", "parkway", "highway", "drive", "court", "place", "square"}
	if i := slices.Index(short, word); i >= 0 {
		return long[i], true
	}
	return "", false
}

// frenchStreet reads "12 bis, rue des Lilas".
func frenchStreet(ts tokens, house int) string {
	kind := ts.skip(ts.skip(house+1, "bis", "ter"), ",")
	if !ts.is(kind, "rue", "avenue", "boulevard", "bd", "chemin", "allee", "impasse", "quai", "place", "route", "cours") {
		return ""
	}
	name := kind + 1
	for ts.is(name, "de", "du", "des", "la", "le", "l", "d", "'") {
		name++
	}
	if ts.at(name).kind == symbol || ts.is(kind, "place", "route", "cours") && !ts[name].capitalised() {
		return ""
	}
	return ts[kind].lower + " " + ts[name].lower
}

// germanStreet reads "Lindenstraße 12", "Lindenstr. 12" and "Berliner Allee 12".
func germanStreet(ts tokens, house int) string {
	i := house - 1
	if ts.is(i, ".") && strings.HasSuffix(ts.at(i-1).lower, "str") {
		i--
	}
	if !ts.at(i).capitalised() || isMeasure(ts, house+1) {
		return ""
	}
	for _, kind := range []string{"strasse", "str", "weg", "platz", "gasse", "allee", "damm", "ufer", "graben", "markt"} {
		name, ok := strings.CutSuffix(ts[i].lower, kind)
		if !ok {
			continue
		}
		if name == "" {
			if ts.is(i-1, "-") {
				i--
			}
			name = ts.at(i - 1).lower
		}
		return name + strings.TrimSuffix(kind, "asse")
	}
	return ""
}
