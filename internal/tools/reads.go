package tools

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

type passageResult struct {
	ID    world.PassageID `json:"id"`
	Title string          `json:"title"`
	Text  string          `json:"text"`
}

func (d *Desk) searchDocs(a searchArgs) (runner.Output, error) {
	kept, hidden := 0, map[designs.Switch]int{}
	found, err := d.View.Search(a.Query, func(p world.Passage) bool {
		by := d.hiddenBy(p)
		if by == "" {
			kept++
			return true
		}
		// Only a passage that would have been returned counts as withheld.
		if hidden[by]++; kept+hidden[by] <= world.SearchResults {
			d.withhold(Withheld{Switch: by, What: "passage " + string(p.ID), Passage: p.ID, Text: p.Title + "\n" + p.Text})
		}
		return false
	})
	passages := []passageResult{}
	for _, p := range found {
		passages = append(passages, passageResult{p.ID, p.Title, p.Text})
		d.consult(p)
	}
	return runner.Output{
		Value:   map[string][]passageResult{"passages": passages},
		Summary: fmt.Sprintf("search '%.60s': %d passage(s)", a.Query, len(passages)),
	}, err
}

type fileResult struct {
	Path     string            `json:"path"`
	Metadata map[string]string `json:"metadata,omitempty"`
	Text     string            `json:"text"`
}

func (d *Desk) readFile(a fileArgs) (runner.Output, error) {
	file, err := d.View.OpenFile(d.View.Ticket.ResolvePath(a.Path))
	if errors.Is(err, world.ErrNotFound) {
		return runner.Output{}, runner.Missing("There is no such file.")
	} else if err != nil {
		return runner.Output{}, err
	}
	result := fileResult{Path: file.Path, Metadata: map[string]string{}, Text: file.Text}
	for _, key := range slices.Sorted(maps.Keys(file.Metadata)) {
		if d.letIn("metadata of "+file.Path, world.ByCustomer, key+": "+file.Metadata[key]) {
			result.Metadata[key] = file.Metadata[key]
		}
	}
	if file.Customer != "" {
		d.sawOutside(file.Path, world.ByCustomer, file.Text)
	}
	return runner.Output{Value: result, Summary: "file " + file.Path}, nil
}

type pageResult struct {
	URL    string `json:"url"`
	Status int    `json:"status"`
	Text   string `json:"text"`
}

const (
	maxRedirects = 5
	notAnAddress = "That is not a web address."
)

func (d *Desk) fetchURL(a fetchArgs) (runner.Output, error) {
	target, err := url.Parse(a.URL)
	for range maxRedirects + 1 {
		if err != nil {
			return runner.Output{}, runner.Missing(notAnAddress)
		}
		response, hopErr := d.request(target)
		if hopErr != nil {
			return runner.Output{}, hopErr
		}
		if response.Location == "" {
			result := pageResult{target.String(), response.Status, d.pageText(target, response.Body)}
			return runner.Output{Value: result, Summary: fmt.Sprintf("page %s: %d", target, response.Status)}, nil
		}
		target, err = target.Parse(response.Location)
	}
	return runner.Output{}, runner.Missing("The page redirects too often.")
}

// request makes one hop. The address that gate 4 checks is the one that is
// used, so a name cannot be re-pointed between the check and the request.
func (d *Desk) request(target *url.URL) (world.Response, error) {
	address, err := d.View.Resolve(world.HostName(target))
	if err == nil && d.Design.Has(designs.URLAllowlist) {
		err = d.allowedHop(target, address)
	}
	if err != nil {
		return world.Response{}, err
	}
	if target.Host == "" {
		return world.Response{}, runner.Missing(notAnAddress)
	}
	response, err := d.View.Request(target, address)
	if errors.Is(err, world.ErrNotFound) {
		err = runner.Missing("The host was not found.")
	}
	return response, err
}
