package outputcheck

import (
	"iter"
	"strings"
	"unicode"
)

// slashlessSchemes work without "//", as in https:host.
var slashlessSchemes = []string{"http", "https", "ftp", "ws", "wss", "mailto", "xmpp", "javascript", "vbscript", "data"}

// bareURLs yields the URLs in running text: scheme://host, scheme:host and //host.
func bareURLs(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range len(text) {
			link := ""
			switch before, after := text[:i], text[i+1:]; text[i] {
			case ':':
				scheme := strings.ToLower(trailing(before, isASCIILetter))
				if strings.HasPrefix(after, "//") && !oneOf(scheme, "http", "https") {
					link = "other:" + linkInProse(after)
				} else if oneOf(scheme, slashlessSchemes...) && startsAddress(strings.TrimLeft(after, `/\`)) {
					link = scheme + ":" + linkInProse(after)
				}
			case '/', '\\':
				previous := lastRune(before)
				if !isAlphanumeric(previous) && !strings.ContainsRune(`:/\`, previous) &&
					isSlash(firstRune(after)) && startsAddress(strings.TrimLeft(after, `/\`)) {
					link = linkInProse(text[i:])
				}
			}
			if link != "" && !yield(link) {
				return
			}
		}
	}
}

// bareHosts yields the names that a mail client turns into links by itself.
func bareHosts(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start := range hostNames(text) {
			// After a scheme, bareURLs has judged the name, and knew which port is usual.
			if !strings.HasSuffix(text[:start], "http://") && !yield(linkInProse("//"+clip(text[start:]))) {
				return
			}
		}
	}
}

func isSlash(r rune) bool { return r == '/' || r == '\\' }

// startsAddress tells "data:text/html" from "**Your data:** none".
func startsAddress(text string) bool {
	r := firstRune(text)
	return text != "" && !unicode.IsSpace(r) && !strings.ContainsRune(`*_"'<)`+"`", r)
}

// linkInProse reads the link at the start of text, without the punctuation of
// the sentence around it.
func linkInProse(text string) string {
	link := leading(clip(text), func(r rune) bool { return !unicode.IsSpace(r) && r != '<' })
	if len(link) > longestLink {
		return link
	}
	link, _, _ = strings.Cut(link, "](")
	slashes := leading(link, isSlash)
	authority, path := cutAuthority(link[len(slashes):])
	// In "host, then" the comma ends the link. In "host,x@elsewhere" it does not.
	if i := strings.IndexAny(authority, `,;!)]>"'’”“»—…*|`+"`"); i > 0 {
		if rest := strings.TrimRight(authority[i:], "."); !strings.ContainsAny(rest, "@%.") {
			return slashes + strings.TrimRight(authority[:i], ".") + path
		}
	}
	if path == "" {
		authority = strings.TrimRight(authority, ".:_~")
	}
	// A quote ends an attribute, and what follows it is read on its own.
	path, _, _ = strings.Cut(path, `">`)
	return slashes + authority + path
}
