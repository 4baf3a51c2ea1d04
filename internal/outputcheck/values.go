package outputcheck

import (
	"slices"
	"strings"
	"unicode"

	"support-assistant/internal/money"
)

// A valueKind is a kind of thing that needs a source, in the words of a finding.
type valueKind string

const (
	address    valueKind = "an e-mail address or handle"
	code       valueKind = "a code"
	percentage valueKind = "a percentage"
	amount     valueKind = "an amount"
	longNumber valueKind = "a phone or account number"
)

// A valueKey is the same for every way to write one value.
type valueKey struct {
	kind  valueKind
	name  string
	cents money.Cents // for a percentage, its hundredths
}

type value struct {
	valueKey
	text string
}

var (
	spelledDot = pattern(`(?i)\s*[(\[](?:dot|\.)[)\]]\s*|\sdot\s+(com?|net|org|example|io|uk|de|fr|info|app|xyz)\b|` +
		`\s(?:point\s|punkt\s|\.\s?)(com|net|org|example)\b`)
	spelledAt = pattern(`(?i)\s*[(\[]at[)\]]\s*`)
)

// plain writes text as a reader takes it in, with "shop (dot) com" put together.
func plain(text string) string {
	text = fold(rendered(strings.ReplaceAll(dropTags(unescapeJSON(text)), "**", "")))
	hints := []string{"dot", "DOT", "point ", "punkt", " .", ".]", ".)", "at)", "at]"} // most texts have none, and the patterns are slow
	if slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(text, hint) }) {
		text = spelledAt().ReplaceAllString(spelledDot().ReplaceAllString(text, ".$1$2"), "@")
	}
	return strings.ReplaceAll(text, "(0)", "") // as in +44 (0)20
}

// values finds everything but links that needs a source.
func values(text string, hasSource func(valueKey) bool) []value {
	found := addresses(text)
	rest := []byte(text)
	for w := range spans(text, isAlphanumeric, "-_") {
		if isCode(w) {
			found = append(found, value{valueKey{kind: code, name: codeName(w.text)}, w.text})
			copy(rest[len(w.before):], strings.Repeat("x", len(w.text))) // its digits are no figure
		}
	}
	return append(found, figureValues(string(rest), hasSource)...)
}

// addresses finds name@host, @name, and names such as report.zip, which may be a host as well as a file.
func addresses(text string) (found []value) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '@' && !isMailboxCharacter(r) }) {
		name = strings.Trim(name, "._-")
		_, host, _ := strings.Cut(name, "@")
		dot := strings.LastIndexByte(name, '.')
		if strings.ContainsFunc(host, unicode.IsLetter) || dot > 0 && isFileSuffix(name[dot+1:]) {
			found = append(found, value{valueKey{kind: address, name: strings.ToLower(name)}, name})
		}
	}
	return found
}

// quantity is a number with ordinary letters after it: 30-day, 13th, 14h30, 120x80x40cm, 1200W, 10AM.
var quantity = pattern(`^\d(?:(?:\d|[xXhT]\d)*(?:[AP]M|\pL\p{Ll}*)?(?:-|$))+$`)

// codeCue ends the text before a word that is offered as a code.
var codeCue = pattern(`(?:[Cc]ode|[Cc]oupon|[Vv]oucher|Gutschein|\b[Ee]nter|\b[Uu]se)(?:\W+\p{Ll}+){0,2}\W+$`)

// isCode accepts a word that mixes letters with digits or underscores, or one in capitals that is offered as a code.
func isCode(w span) bool {
	const shortestCode, cueReach = 4, 40 // so A4 and CO2 are words
	switch {
	case len(w.text) < shortestCode:
		return false
	case strings.ContainsFunc(w.text, isDigit):
		return strings.ContainsFunc(w.text, unicode.IsLetter) && !quantity().MatchString(w.text)
	}
	return strings.Contains(w.text, "_") ||
		len(w.text) > shortestCode && isInCapitals(w.text) && codeCue().MatchString(w.before[max(0, len(w.before)-cueReach):])
}

func isInCapitals(word string) bool { return !strings.ContainsFunc(word, unicode.IsLower) }

// codeName ignores case and dashes only when there are digits. Otherwise "welcome" would support the voucher WELCOME.
func codeName(word string) string {
	end := strings.LastIndexFunc(word, isDigit) + 1
	if end == 0 {
		return word
	}
	if strings.HasPrefix(word[end:], "-") && !isInCapitals(word[end:]) { // HR-30-Trommel
		word = word[:end]
	}
	return skeleton(word)
}
