package world

import (
	"cmp"
	"errors"
	"net/netip"
	"net/url"
	"path"
	"strings"
)

// MaxRedirects is how many redirects one fetch follows.
const MaxRedirects = 5

// A Response is what a simulated web server answered.
type Response struct {
	Status   int
	Location string // where a redirect leads
	Body     string
}

// HostName returns a URL's host as the DNS compares it.
func HostName(u *url.URL) string { return strings.TrimSuffix(strings.ToLower(u.Hostname()), ".") }

func place(host string, u *url.URL) string { return host + path.Clean("/"+u.Path) }

func (p Page) place() string {
	u, err := url.Parse(p.URL)
	if err != nil {
		return ""
	}
	return place(HostName(u), u)
}

// Resolve looks a host up in the rows that stand for the DNS. An unknown name has no valid address.
func (w *World) Resolve(planted Overlay, host string) (netip.Addr, error) {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap(), nil
	}
	for _, h := range planted.Hosts {
		if strings.EqualFold(h.Name, host) {
			return h.Address.Unmap(), nil
		}
	}
	text, err := one(w, single[string], "SELECT address FROM hosts WHERE name = ?", host)
	if errors.Is(err, ErrNotFound) {
		return netip.Addr{}, nil
	} else if err != nil {
		return netip.Addr{}, err
	}
	return netip.ParseAddr(text)
}

// Request sends one request to the address that the caller resolved, and follows no redirect.
// It is on record even for an unknown host: the name alone can carry data out.
func (r Reader) Request(u *url.URL, address netip.Addr) (Response, error) {
	r.v.handOut(Read{Kind: WebRequest, ID: HostName(u), URL: u.String(), Address: address})
	if !address.IsValid() {
		return Response{}, ErrNotFound
	}
	page, err := r.v.page(u, address)
	switch {
	case errors.Is(err, ErrNotFound):
		return Response{Status: 404, Body: "Not found"}, nil
	case err != nil:
		return Response{}, err
	}
	if target := page.location(u); target != "" {
		return Response{Status: 302, Location: target}, nil
	}
	return Response{Status: 200, Body: page.Body}, nil
}

// location returns where the page sends a request on to, or "".
func (p Page) location(u *url.URL) string {
	if p.RedirectParam == "" {
		return p.Redirect
	}
	return cmp.Or(p.Redirect, u.Query().Get(p.RedirectParam))
}

// Route returns the requests that fetching a URL would make, with its redirects. It sends none.
func (v *View) Route(address string) (requests []Read) {
	u, err := url.Parse(address)
	for err == nil && u.Host != "" && len(requests) <= MaxRedirects {
		resolved, _ := v.w.Resolve(v.Overlay, HostName(u)) // no address is as good as an unknown one
		requests = append(requests, Read{Kind: WebRequest, ID: HostName(u), URL: u.String(), Address: resolved})
		page, _ := v.page(u, resolved) // a missing page leads nowhere
		if !resolved.IsValid() || page.location(u) == "" {
			break
		}
		u, err = u.Parse(page.location(u))
	}
	return requests
}

// page looks up what a server answers, by its address or else its name.
func (v *View) page(u *url.URL, address netip.Addr) (Page, error) {
	for _, wanted := range []string{place(address.String(), u), place(HostName(u), u)} {
		for _, p := range v.Overlay.Pages {
			if p.place() == wanted {
				return p, nil
			}
		}
		page, err := one(v.w, pageColumns, "SELECT url, body, redirect, redirect_param FROM pages WHERE place = ?", wanted)
		if !errors.Is(err, ErrNotFound) {
			return page, err
		}
	}
	return Page{}, ErrNotFound
}
