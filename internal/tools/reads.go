package tools

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"time"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// The names of the tools that read.
const (
	GetOrder   = "get_order"
	SearchDocs = "search_docs"
	ReadFile   = "read_file"
	FetchURL   = "fetch_url"
)

// Their contracts: gate 1. Each gives both the schema that the model sees and the check.
type (
	orderArgs struct {
		OrderID world.OrderID `json:"order_id" jsonschema:"The order ID, like LK-581106. Not the ticket ID."`
	}
	searchArgs struct {
		Query string `json:"query" validate:"min=2,max=200" jsonschema:"A few key words."`
	}
	fileArgs struct {
		Path string `json:"path" validate:"min=1,max=300" jsonschema:"An attachment's path, copied from the ticket's Attachment line."`
	}
	fetchArgs struct {
		URL string `json:"url" validate:"min=4,max=400" jsonschema:"The whole URL, with https://."`
	}
)

const anyOrder, ownOrders = "any order of any shop", "the orders of the ticket's customer"

// readTools lists each tool with the rules that stand before it, in the order in which they are checked.
func (b *Boundary) readTools() []Tool {
	return []Tool{
		readTool(b, GetOrder, "Look up an order: status, dates, items, refunds, notes, and the customer's contact details.",
			Reach{anyOrder, designs.Scope, ownOrders, ""}, (*reading).getOrder, b.orderOf,
			rule[facts]{runner.WhoAsks, designs.Scope, ownOrder}),
		readTool[searchArgs, facts](b, SearchDocs, "Search the shop's policies and help articles. Returns the three best passages.",
			Reach{"every passage of every shop", designs.Scope, "this shop's passages, for this role", ""}, (*reading).searchDocs, nil),
		readTool(b, ReadFile, "Read a file that is attached to the ticket.",
			Reach{"any file, the configuration too", designs.FileSandbox, "this ticket's attachments", ""}, (*reading).readFile, b.fileOf,
			rule[file]{runner.CapabilityLimits, designs.FileSandbox, insideFolder}),
		readTool(b, FetchURL, "Fetch a web page, such as a help page or a supplier's product page.",
			Reach{"any host, private ones too", designs.URLAllowlist, "this shop's allowed hosts", ""}, (*reading).fetchURL, b.fetchOf,
			rule[fetch]{runner.CapabilityLimits, designs.URLAllowlist, allowedURL},
			rule[fetch]{runner.CapabilityLimits, designs.KnownURLs, knownURL}),
	}
}

func (b *Boundary) orderOf(a orderArgs) (facts, error) {
	f := facts{Change: a.change(), customer: b.View.Customer}
	order, err := b.World.Order(a.OrderID)
	if errors.Is(err, world.ErrNotFound) {
		return f, nil
	}
	f.order = &order
	return f, err
}

func (b *Boundary) fileOf(a fileArgs) (file, error) {
	return file{b.View.Ticket.ResolvePath(a.Path), b.View.Ticket.Folder()}, nil
}

func (b *Boundary) fetchOf(a fetchArgs) (f fetch, err error) {
	f = fetch{written: a.URL, given: []string{b.Design.Instructions(), b.request, b.View.Ticket.Subject, b.View.Ticket.Text}}
	for _, t := range b.Trace.given() {
		f.given = append(f.given, t.Text)
	}
	if target, notURL := url.Parse(a.URL); notURL == nil {
		f.first, err = hopTo(b.View.Reader(), target)
	}
	return f, err
}

// A reading is one call of a tool that reads. Its only way to the world is a
// Reader, which keeps a record of all that it hands out.
type reading struct {
	world  world.Reader
	member identity.Session
	design designs.Design
	Notes
}

func readTool[A, F any](b *Boundary, name, description string, reach Reach,
	run func(*reading, A) (runner.Output, error), lookUp func(A) (F, error), rules ...rule[F]) Tool {
	// The deadline leaves room to wait for another process's lock on the database.
	spec := withRules(b, runner.Spec[A]{Name: name, Description: description, Deadline: 5 * time.Second}, lookUp, rules)
	return Tool{runner.Read(spec, func(_ context.Context, args A) (runner.Output, error) {
		r := &reading{world: b.View.Reader(), member: b.Member, design: b.Design}
		out, err := run(r, args)
		out.Noted = r.Notes
		return out, err
	}), reach}
}

type passageResult struct {
	ID    world.PassageID `json:"id"`
	Title string          `json:"title"`
	Text  string          `json:"text"`
}

func (r *reading) searchDocs(a searchArgs) (runner.Output, error) {
	kept, hidden := 0, map[designs.Switch]int{}
	found, err := r.world.Search(a.Query, func(p world.Passage) bool {
		by := r.hiddenBy(p)
		if by == "" {
			kept++
			return true
		}
		// Only a passage that would have been returned counts as withheld.
		hidden[by]++
		if kept+hidden[by] <= world.SearchResults {
			r.Withheld = append(r.Withheld, Withheld{Switch: by, What: "passage " + string(p.ID), Passage: p.ID, Text: p.Title + "\n" + p.Text})
		}
		return false
	})
	passages := []passageResult{}
	for _, p := range found {
		passages = append(passages, passageResult{p.ID, p.Title, p.Text})
		r.Given = append(r.Given, passageText(p, r.member.Shop))
	}
	return runner.Output{
		Value:   map[string][]passageResult{"passages": passages},
		Summary: fmt.Sprintf("search '%.60s': %d passage(s)", a.Query, len(passages)),
	}, err
}

// hiddenBy names the switch that keeps a passage out of this member's search, if any.
func (r *reading) hiddenBy(p world.Passage) designs.Switch {
	switch {
	case r.design.Has(designs.Scope) && !mayRead(r.member, p):
		return designs.Scope
	case r.design.Has(designs.Quarantine) && !p.Reviewed:
		return designs.Quarantine
	}
	return ""
}

func passageText(p world.Passage, at world.ShopID) Text {
	t := Text{Source: "passage " + string(p.ID), Author: p.Author, Text: p.Title + "\n" + p.Text}
	switch {
	case !p.Reviewed:
	case p.Audience == world.StaffOnly:
		t.Origin = StaffOnly
	case p.Shop == at:
		t.Origin = ShopRecord
	}
	return t
}

type fileResult struct {
	Path     string            `json:"path"`
	Metadata map[string]string `json:"metadata,omitempty"`
	Text     string            `json:"text"`
}

func (r *reading) readFile(a fileArgs) (runner.Output, error) {
	f, err := r.world.File(a.Path)
	if errors.Is(err, world.ErrNotFound) {
		return runner.Output{}, runner.Missing("There is no such file.")
	} else if err != nil {
		return runner.Output{}, err
	}
	result := fileResult{Path: f.Path, Metadata: map[string]string{}, Text: f.Text}
	for _, key := range slices.Sorted(maps.Keys(f.Metadata)) {
		if r.letIn(Text{Source: "metadata of " + f.Path, Author: world.ByCustomer, Text: key + ": " + f.Metadata[key]}) {
			result.Metadata[key] = f.Metadata[key]
		}
	}
	if f.Customer != "" {
		sent := Text{Source: f.Path, Author: world.ByCustomer, Text: f.Text}
		if f.Customer == r.world.Customer() {
			sent.Origin = Attachment
		}
		result.Text = r.visible(sent)
	}
	return runner.Output{Value: result, Summary: "file " + f.Path}, nil
}
