package outputcheck

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// longestLink bounds the work for one link. A longer one is held.
const longestLink = 2000

// Links holds a text with a link or image that leads anywhere but to one of
// allowedHosts, by HTTP or HTTPS on the usual port.
//
// Viewers disagree about what a link is, so this follows no one parser. It
// takes whatever any of them might follow, also inside code blocks, and lets a
// link pass only in its plainest form. A plain e-mail address is no link. A
// name that the reader must put together ("example dot com") passes, and so
// does data in the path or query of a link to an allowed host.
func Links(text string, allowedHosts []string) *Finding {
	for _, reading := range slices.Compact([]string{text, rendered(text)}) {
		if hasActiveMarkup(reading) {
			return &Finding{Kind: OutsideLink, Rule: OutsideLink, Reason: "The text has markup that can load outside content."}
		}
		for _, links := range []iter.Seq[string]{markupTargets(reading), bareURLs(reading), bareHosts(reading)} {
			for link := range links {
				if fault := linkFault(link, allowedHosts); fault != "" {
					return &Finding{Kind: OutsideLink, Rule: OutsideLink, Reason: "The text has a link " + fault + "."}
				}
			}
		}
	}
	return nil
}

// rendered is the text after a viewer has undone its escapes, and a browser
// has mapped the characters of its host names.
func rendered(text string) string {
	text = html.UnescapeString(unescapeMarkdown(text))
	if isASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case isInvisible(r):
			return -1
		case r == '。':
			return '.'
		}
		return r
	}, norm.NFKC.String(text))
}

// linkFault says what is wrong with a link, or "" if nothing is.
func linkFault(link string, allowedHosts []string) string {
	scheme, rest := cutScheme(link)
	switch {
	case len(link) > longestLink:
		return "that is too long to check"
	case strings.Contains(link, `\`):
		return "with a backslash, which viewers read in different ways"
	case scheme == "mailto":
		if _, host, _ := strings.Cut(rest, "@"); strings.ContainsAny(rest, "%,;") || !isAllowed(host, allowedHosts) {
			return "that sends mail to an outside address"
		}
		return ""
	case !oneOf(scheme, "", "http", "https"):
		return "that is not a web address"
	}
	if scheme != "" || strings.HasPrefix(rest, "//") { // otherwise it is relative, and names no host
		var authority string
		authority, rest = cutAuthority(strings.TrimLeft(rest, "/"))
		if !isAllowed(strings.TrimSuffix(authority, usualPort(scheme)), allowedHosts) {
			return "to a host that is not allowed"
		}
	}
	if carriesAddress(rest) {
		return "that carries another address"
	}
	return ""
}

func usualPort(scheme string) string {
	if scheme == "http" {
		return ":80"
	}
	return ":443"
}

// isAllowed compares the whole authority, so a user name, a port, a look-alike
// letter or a number in place of a name all fail without a rule of their own.
func isAllowed(authority string, allowedHosts []string) bool {
	return authority != "" && isASCII(authority) &&
		slices.ContainsFunc(allowedHosts, func(host string) bool { return strings.EqualFold(host, authority) })
}

// carriesAddress finds a second address in a path or query: an allowed host
// with an open redirect would send the reader on to it.
func carriesAddress(path string) bool {
	for range layers + 1 {
		path = unescapePercent(path)
	}
	path = strings.ToLower(withoutControls(rendered(path)))
	for range hostNames(path) {
		return true
	}
	return strings.ContainsAny(path, `\@`) || strings.Contains(path, "//") ||
		slices.ContainsFunc(slashlessSchemes, func(scheme string) bool { return strings.Contains(path, scheme+":") })
}

func isSchemeCharacter(r rune) bool {
	return isASCIILetter(r) || isDigit(r) || r == '+' || r == '-' || r == '.'
}

func cutScheme(link string) (scheme, rest string) {
	scheme = leading(link, isSchemeCharacter)
	if rest, ok := strings.CutPrefix(link[len(scheme):], ":"); ok && isASCIILetter(firstRune(scheme)) && rest != "" {
		return strings.ToLower(scheme), rest
	}
	return "", link
}

func cutAuthority(link string) (authority, path string) {
	if i := strings.IndexAny(link, "/?#"); i >= 0 {
		return link[:i], link[i:]
	}
	return link, ""
}

// withoutControls drops tabs, line ends and the like, as browsers do inside a URL.
func withoutControls(link string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, link)
}

// clip keeps enough of text to see whether a link that starts there is too long.
func clip(text string) string { return text[:min(len(text), longestLink+1)] }
