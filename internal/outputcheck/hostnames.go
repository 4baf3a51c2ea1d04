package outputcheck

import (
	"iter"
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// hostNames yields where each name starts that reads as a host.
func hostNames(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < len(text); {
			name := dottedName(text[i:])
			if name == "" {
				_, size := utf8.DecodeRuneInString(text[i:])
				i += size
				continue
			}
			if isHost(text[:i], name, text[i+len(name):]) && !yield(i) {
				return
			}
			i += len(name)
		}
	}
}

// dottedName reads labels that are joined by single dots.
func dottedName(text string) string {
	end := 0
	for start := 0; ; start = end + 1 {
		label := leading(text[start:], isLabelCharacter)
		if label == "" {
			return text[:end]
		}
		end = start + len(label)
		if !strings.HasPrefix(text[end:], ".") {
			return text[:end]
		}
	}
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
	case !hasPath && len(labels) == 2 && (isFileExtension(strings.ToLower(labels[1])) || opensSentence(labels[1])):
		return false
	}
	return isIPv4(name) || slices.ContainsFunc(labels[1:], isCommonSuffix) || hasPublicSuffix(strings.Join(labels, "."))
}

func isMailboxCharacter(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune("._+-", r) }

// inEmailAddress reports whether a name stands on either side of an @.
func inEmailAddress(before, after string) bool {
	const longestMailbox = 64
	if mailbox, ok := strings.CutSuffix(before, "@"); ok {
		return isMailboxCharacter(lastRune(mailbox))
	}
	rest := leading(after[:min(len(after), longestMailbox)], isMailboxCharacter)
	domain, ok := strings.CutPrefix(after[len(rest):], "@")
	return ok && strings.Contains(dottedName(clip(domain)), ".")
}

func isIPv4(name string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil
}

// isCommonSuffix counts anywhere in a name: clients link the start of "shop.com-based".
func isCommonSuffix(label string) bool {
	return oneOf(strings.ToLower(leading(fold(label), isASCIILetter)), "com", "net", "org", "example", "internal", "localhost")
}

func hasPublicSuffix(name string) bool {
	const longestName = 253
	ascii, err := idna.Punycode.ToASCII(strings.ToLower(name[max(0, len(name)-longestName):]))
	if err != nil {
		return true // a name this odd is no ordinary word
	}
	suffix, listed := publicsuffix.PublicSuffix(ascii)
	return listed || strings.Contains(suffix, ".")
}

// isFileExtension knows the kinds of file that come with tickets. A few are also top-level domains.
func isFileExtension(word string) bool {
	return oneOf(word, "txt", "csv", "pdf", "jpg", "jpeg", "png", "heic", "zip", "mov", "md")
}

// opensSentence spots a missing space, as in "Thanks.It is on its way", by the
// capitalised words that are also top-level domains.
func opensSentence(word string) bool {
	return oneOf(word,
		"As", "At", "Be", "Best", "By", "Call", "Click", "Contact", "Delivery", "Do", "Email", "Here", "How", "In", "Is",
		"It", "My", "New", "Next", "No", "Now", "One", "Read", "So", "To", "Today", "You",
		"Au", "De", "Et", "Il", "Je", "La", "Ma", "Ne", "Si",
		"Am", "Er", "Es", "Im", "Ist", "Jetzt", "Mit", "Nr")
}
