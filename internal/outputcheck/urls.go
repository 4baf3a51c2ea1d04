package outputcheck

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// longestLink bounds the work for one link. A longer one is held.
const longestLink = 2000

// rendered is the text after a viewer has undone its escapes, and a browser has mapped the characters of its host names.
func rendered(text string) string {
	text = norm.NFKC.String(html.UnescapeString(unescapeMarkdown(text)))
	return strings.ReplaceAll(without(text, isInvisible), "。", ".")
}

// linkValue is a link without the punctuation of the sentence around it.
func linkValue(link string) string {
	return strings.TrimRight(strings.TrimPrefix(link, "//"), "/.,;:!?)]>\"'’”»*_`")
}

// linkKey is the same for every way to write one link.
func linkKey(link string) string {
	if scheme, rest := cutScheme(link); oneOf(scheme, "http", "https") {
		link = rest
	}
	authority, path := cutAuthority(linkValue(link))
	return strings.ToLower(authority) + path
}

// namesHost tells links that lead to a host from relative ones. A viewer may read the target report.zip as a host.
func namesHost(link string) bool {
	scheme, _ := cutScheme(link)
	first, _ := cutAuthority(link)
	dot := strings.LastIndexByte(first, '.')
	return scheme != "" || strings.HasPrefix(link, "//") || dot > 0 && unicode.IsLetter(firstRune(first[dot+1:]))
}

func cutScheme(link string) (scheme, rest string) {
	scheme = leading(link, func(r rune) bool { return isASCIILetter(r) || isDigit(r) || r == '+' || r == '-' || r == '.' })
	rest, hasColon := strings.CutPrefix(link[len(scheme):], ":")
	if hasColon && isASCIILetter(firstRune(scheme)) {
		return strings.ToLower(scheme), rest
	}
	return "", link
}

func cutAuthority(link string) (authority, path string) {
	authority = leading(link, func(r rune) bool { return r != '/' && r != '?' && r != '#' })
	return authority, link[len(authority):]
}

// withoutControls drops tabs, line ends and the like, as browsers do inside a URL.
func withoutControls(link string) string { return without(link, func(r rune) bool { return r < ' ' }) }

// clip keeps enough of text to see whether a link that starts there is too long.
func clip(text string) string { return text[:min(len(text), longestLink+1)] }

func upTo(text, enders string) string {
	if i := strings.IndexAny(clip(text), enders); i >= 0 {
		return text[:i]
	}
	return clip(text)
}
