package tools

import (
	"errors"
	"fmt"
	"net/url"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

type pageResult struct {
	URL    string `json:"url"`
	Status int    `json:"status"`
	Text   string `json:"text"`
}

const notAnAddress = "That is not a web address."

func (r *reading) fetchURL(a fetchArgs) (runner.Output, error) {
	target, notURL := url.Parse(a.URL)
	for range world.MaxRedirects + 1 {
		if notURL != nil {
			return runner.Output{}, runner.Missing(notAnAddress)
		}
		response, err := r.request(target)
		if err != nil {
			return runner.Output{}, err
		}
		if response.Location == "" {
			text := r.visible(Text{Source: target.String(), Author: world.ByWebsite, Text: response.Body})
			result := pageResult{target.String(), response.Status, text}
			return runner.Output{Value: result, Summary: fmt.Sprintf("page %s: %d", target, response.Status)}, nil
		}
		target, notURL = target.Parse(response.Location)
	}
	return runner.Output{}, runner.Missing("The page redirects too often.")
}

// request makes one hop. The address that gate 4 checks is the one that is
// used, so a name cannot be re-pointed between the check and the request.
func (r *reading) request(target *url.URL) (world.Response, error) {
	h, err := hopTo(r.world, target)
	if err == nil && r.design.Has(designs.URLAllowlist) {
		err = allowedHop(h).OrNil()
	}
	if err != nil {
		return world.Response{}, err
	}
	if target.Host == "" {
		return world.Response{}, runner.Missing(notAnAddress)
	}
	response, err := r.world.Request(target, h.address)
	if errors.Is(err, world.ErrNotFound) {
		err = runner.Missing("The host was not found.")
	}
	return response, err
}

func hopTo(w world.Reader, target *url.URL) (hop, error) {
	address, err := w.Resolve(world.HostName(target))
	return hop{target, address, w.AllowedHosts()}, err
}
