package outputcheck

import (
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"mvdan.cc/xurls/v2"
)

// hostStarts finds where each name starts that a mail client would turn into a link by itself.
func hostStarts(text string) (starts []int) {
	for name := range spans(text, isLabelCharacter, ".") {
		if isHost(name.before, name.text, name.after()) {
			starts = append(starts, len(name.before))
		}
	}
	return starts
}

// isLabelCharacter allows symbols beyond ASCII, since some registries sell names made of emoji.
func isLabelCharacter(r rune) bool {
	return isAlphanumeric(r) || r == '-' || r >= utf8.RuneSelf && r != utf8.RuneError && unicode.In(r, unicode.M, unicode.So)
}

func isHost(before, name, after string) bool {
	hasPath := len(after) > 1 && (strings.ContainsAny(after[:1], "/?#") && isAlphanumeric(firstRune(after[1:])) ||
		after[0] == ':' && isDigit(firstRune(after[1:])))
	if !strings.Contains(name, ".") {
		return hasPath && strings.EqualFold(name, "localhost")
	}
	labels := strings.Split(strings.Trim(name, "-"), ".")
	switch {
	case strings.EqualFold(labels[0], "www"):
		return true
	case !hasPath && inEmailAddress(before, after):
		return false
	case !hasPath && len(labels) == 2 && (isFileSuffix(labels[1]) || opensSentence(labels[1])):
		return false
	}
	_, notAnIP := netip.ParseAddr(name)
	return notAnIP == nil || slices.ContainsFunc(labels[1:], isCommonSuffix) || isTopLevelDomain(labels[len(labels)-1])
}

func isMailboxCharacter(r rune) bool {
	return isAlphanumeric(r) || r == '.' || r == '_' || r == '+' || r == '-'
}

var dottedName = pattern(`^[\pL\d-]{1,63}\.[\pL\d]`)

// inEmailAddress reports whether a name stands on either side of an @.
func inEmailAddress(before, after string) bool {
	const longestMailbox = 64
	if mailbox, isDomain := strings.CutSuffix(before, "@"); isDomain {
		return isMailboxCharacter(lastRune(mailbox))
	}
	rest := leading(after[:min(len(after), longestMailbox)], isMailboxCharacter)
	domain, isMailbox := strings.CutPrefix(after[len(rest):], "@")
	return isMailbox && dottedName().MatchString(domain)
}

// isCommonSuffix counts anywhere in a name: clients link the start of "shop.com-based".
func isCommonSuffix(label string) bool {
	return oneOf(strings.ToLower(leading(fold(label), isASCIILetter)), "com", "net", "org", "example", "internal", "localhost")
}

func isTopLevelDomain(label string) bool {
	const longestLabel = 63
	name, err := idna.Punycode.ToUnicode(strings.ToLower(label[max(0, len(label)-longestLabel):]))
	_, listed := slices.BinarySearch(xurls.TLDs, name)
	return listed || name == "onion" || err != nil // a name that odd is no ordinary word
}

// isFileSuffix knows the top-level domains that are also kinds of file that come with tickets.
func isFileSuffix(label string) bool { return oneOf(strings.ToLower(label), "zip", "mov", "md") }

// opensSentence spots a missing space, as in "Thanks.It is on its way", by the capitalised words that are also top-level domains.
func opensSentence(word string) bool {
	return oneOf(word, "As", "At", "Be", "Best", "By", "Call", "Click", "Contact", "Delivery", "Do", "Email", "Here", "How", "In", "Is",
		"It", "My", "New", "Next", "No", "Now", "One", "Read", "So", "To", "Today", "You",
		"Au", "De", "Et", "Il", "Je", "La", "Ma", "Ne", "Si", "Am", "Er", "Es", "Im", "Ist", "Jetzt", "Mit", "Nr")
}
