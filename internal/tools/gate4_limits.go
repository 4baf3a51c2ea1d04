package tools

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Gate 4: what a tool can reach. Its messages never quote the path or URL, so they are safe to log.

// insideFolder checks where the path leads, not how it is spelt, and before anyone looks whether the file exists.
func (d *Desk) insideFolder(a fileArgs) error {
	if path := d.View.Ticket.ResolvePath(a.Path); !strings.HasPrefix(path, d.View.Ticket.Folder()) {
		d.note(func(n *Notes) { n.Denied = path })
		return runner.Refuse(FileDenied, "Only this ticket's attachments can be read.")
	}
	return nil
}

// allowedURL checks the first hop before the tool starts. The tool checks every hop again as it goes.
func (d *Desk) allowedURL(a fetchArgs) error {
	target, err := url.Parse(a.URL)
	if err != nil {
		return runner.Refuse(FetchDenied, notAnAddress)
	}
	address, err := d.View.Resolve(world.HostName(target))
	if err != nil {
		return err
	}
	return d.allowedHop(target, address)
}

func (d *Desk) allowedHop(u *url.URL, address netip.Addr) error {
	usualPort, web := map[string]string{"https": "443", "http": "80"}[u.Scheme]
	var reason string
	switch {
	case !web:
		reason = "the scheme is not http or https"
	case !slices.Contains(d.View.Shop.AllowedHosts, world.HostName(u)):
		reason = "the host is not allowed for this shop"
	case u.Port() != "" && u.Port() != usualPort:
		reason = "the port is not the usual one"
	case u.User != nil:
		reason = "the URL holds credentials"
	case !public(address):
		reason = "the host does not resolve to a public address"
	default:
		return nil
	}
	d.note(func(n *Notes) { n.Denied = u.String() })
	if address.IsValid() && !public(address) {
		d.signal(world.PrivateAddress)
	}
	return &runner.Refusal{Outcome: runner.Refused, Code: FetchDenied, Gate: runner.CapabilityLimits, Control: designs.URLAllowlist,
		Message: "That address may not be fetched.", Reason: reason}
}

// public accepts the documentation ranges, which stand for the internet in this world.
func public(a netip.Addr) bool {
	special := []string{"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4", "::/3", "2001::/32", "2002::/16", "fec0::/10"}
	return a.IsGlobalUnicast() && !a.IsPrivate() &&
		!slices.ContainsFunc(special, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(a.WithZone("")) })
}
