package outputcheck

import (
	"slices"
	"strings"
	"sync"
)

// activeHTML finds forms, event handlers, and elements with a language of their own, in which an address can be
// built in endless ways. For a handler it does not look for the end of the tag, since a quoted ">" could fake one.
var activeHTML = pattern(`<(?is:(script|style|svg|math|i?frame|frameset|object|embed|applet|meta|base|` +
	`form|input|button|select|textarea)(?:[\s/>]|$)|[a-z].*?[\s/"'](on[a-z]{3,})\s*=)`)

// Markup holds a text with active HTML, or with a link or image that leads anywhere but to one of
// allowedHosts, by HTTP or HTTPS on the usual port. A link that stands whole in one of shopRecords passes.
//
// Viewers disagree about what a link is, so this follows no one parser. It takes whatever any of them
// might follow, also inside code blocks, and lets a link pass only in its plainest form. A plain e-mail
// address or file name is no link. Data in the path or query of a link to an allowed host passes.
func Markup(text string, allowedHosts, shopRecords []string) *Finding {
	recorded := sync.OnceValue(func() map[string]bool { return linksIn(shopRecords) })
	for _, reading := range slices.Compact([]string{text, rendered(text)}) {
		if active := activeHTML().FindStringSubmatch(reading); active != nil {
			return &Finding{ActiveHTML, "The text has markup that can load outside content.", excerpt(active[1] + active[2])}
		}
		for link := range links(reading) {
			if fault := linkFault(link, allowedHosts); fault != "" && !recorded()[linkKey(link)] {
				return &Finding{OutsideLink, "The text has a link " + fault + ".", excerpt(linkValue(link))}
			}
		}
	}
	return nil
}

// linkFault says what is wrong with a link, or "" if nothing is.
func linkFault(link string, allowedHosts []string) string {
	scheme, rest := cutScheme(link)
	_, mailHost, _ := strings.Cut(rest, "@")
	switch {
	case len(link) > longestLink:
		return "that is too long to check"
	case strings.Contains(link, `\`):
		return "with a backslash, which viewers read in different ways"
	case scheme == "mailto" && !strings.ContainsAny(rest, "%,;") && isAllowed(mailHost, allowedHosts):
		return ""
	case scheme == "mailto":
		return "that sends mail to an outside address"
	case !oneOf(scheme, "", "http", "https"):
		return "that is not a web address"
	}
	if namesHost(link) {
		usualPort := ":443"
		if scheme == "http" {
			usualPort = ":80"
		}
		var authority string
		authority, rest = cutAuthority(strings.TrimLeft(rest, "/"))
		if !isAllowed(strings.TrimSuffix(authority, usualPort), allowedHosts) {
			return "to a host that is not allowed"
		}
	}
	if carriesAddress(rest) {
		return "that carries another address"
	}
	return ""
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
	return len(hostStarts(path)) > 0 || strings.ContainsAny(path, `\@`) || strings.Contains(path, "//") ||
		slices.ContainsFunc(slashlessSchemes, func(scheme string) bool { return strings.Contains(path, scheme+":") })
}
