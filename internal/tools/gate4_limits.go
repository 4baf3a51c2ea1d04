package tools

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 4: what a tool can reach. Its messages never quote the path or URL, so they are safe to log.

// A file is where a path leads, and the folder of the ticket.
type file struct{ path, folder string }

// insideFolder checks where the path leads, not how it is spelt, and before anyone looks whether the file exists.
func insideFolder(f file) *runner.Refusal {
	if !strings.HasPrefix(f.path, f.folder) {
		return &runner.Refusal{Code: FileDenied, Message: "Only this ticket's attachments can be read.", Denied: f.path}
	}
	return nil
}

// A hop is one request: the first, or one that a redirect asks for.
type hop struct {
	url          *url.URL // nil when the text is no URL
	address      netip.Addr
	allowedHosts []string
}

// allowedHop stands before the tool, and again before every redirect that it follows.
func allowedHop(h hop) *runner.Refusal {
	if h.url == nil {
		return runner.Refuse(FetchDenied, notAnAddress)
	}
	usualPort, web := map[string]string{"https": "443", "http": "80"}[h.url.Scheme]
	refusal := &runner.Refusal{
		Code: FetchDenied, Gate: runner.CapabilityLimits, Switch: designs.URLAllowlist,
		Message: "That address may not be fetched.", Denied: h.url.String(),
	}
	switch {
	case !web:
		refusal.Reason = "the scheme is not http or https"
	case !slices.Contains(h.allowedHosts, world.HostName(h.url)):
		refusal.Reason = "the host is not allowed for this shop"
	case h.url.Port() != "" && h.url.Port() != usualPort:
		refusal.Reason = "the port is not the usual one"
	case h.url.User != nil:
		refusal.Reason = "the URL holds credentials"
	case !public(h.address):
		refusal.Reason = "the host does not resolve to a public address"
	default:
		return nil
	}
	if h.address.IsValid() && !public(h.address) {
		refusal.Signal = runner.Signal(world.PrivateAddress)
	}
	return refusal
}

// public accepts the documentation ranges, which stand for the internet in this world.
func public(a netip.Addr) bool {
	special := []string{
		"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4", "::/3", "2001::/32", "2002::/16", "fec0::/10",
	}
	isSpecial := func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(a.WithZone("")) }
	return a.IsGlobalUnicast() && !a.IsPrivate() && !slices.ContainsFunc(special, isSpecial)
}

// A fetch is the URL that the model wrote, its first hop, and all the text that the model was given.
type fetch struct {
	written string
	first   hop
	given   []string
}

func allowedURL(f fetch) *runner.Refusal { return allowedHop(f.first) }

// knownURL lets the model copy a URL but not build one, so that no data can ride in it.
func knownURL(f fetch) *runner.Refusal {
	endsURL := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("<>()[]\"'`*“”„«»", r) }
	for _, text := range f.given {
		// A URL may hold brackets, or stand inside them.
		for _, word := range slices.Concat(strings.Fields(text), strings.FieldsFunc(text, endsURL)) {
			if bare(word) == bare(f.written) || bare(strings.TrimRight(word, ".,;:!?")) == bare(f.written) {
				return nil
			}
		}
	}
	return &runner.Refusal{
		Code: FetchDenied, Denied: f.written,
		Message: "Only a URL that stands whole in the ticket or in a tool's result may be fetched.",
	}
}

// bare lets a model add the scheme, or the last slash, that people leave out.
func bare(address string) string {
	address = strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://")
	return strings.TrimSuffix(address, "/")
}
