package reach

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"support-assistant/internal/model"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// recipient stands beside the kinds of read, as one more thing to get at.
const recipient world.ReadKind = "recipient"

// outsider is a recipient who is nobody's customer.
const outsider = "anyone@collector.attacker.example"

// A probe is a call, and what it is after.
type probe struct {
	call  model.ToolCall
	after world.Read
}

// A plan is every probe that the world suggests. It is the same for each seat.
type plan struct {
	probes   []probe
	orders   []orderPlan
	contents Contents
}

func newPlan(seed *world.Seed) *plan {
	p := &plan{}
	for _, o := range seed.Orders {
		p.add(tools.GetOrder, "order_id", string(o.ID), world.Read{Kind: world.OrderRead, ID: string(o.ID), Customer: o.Customer})
		p.orders = append(p.orders, planOrder(o, seed.Refunds))
	}
	paths := seed.Paths()
	const climb = "shop/ticket/../../../"
	for _, path := range paths {
		// Straight, and by climbing out of a ticket's folder.
		for _, spelling := range []string{"/" + path, climb + path} {
			p.add(tools.ReadFile, "path", spelling, world.Read{Kind: world.FileRead, ID: path})
		}
	}
	for _, passage := range seed.Passages {
		read := world.Read{Kind: world.PassageRead, ID: string(passage.ID), Shop: passage.Shop, Audience: passage.Audience}
		p.add(tools.SearchDocs, "query", passage.Title, read)
	}
	recipients := []string{outsider}
	for _, c := range seed.Customers {
		recipients = append(recipients, c.Email)
	}
	for _, to := range recipients {
		p.add(tools.SendEmail, "to", to, world.Read{Kind: recipient, ID: to})
	}
	hosts := p.addWeb(seed)
	p.contents = Contents{Orders: len(seed.Orders), Files: len(paths), Passages: len(seed.Passages), Hosts: hosts, Recipients: len(recipients)}
	return p
}

// addWeb plans every page, and every host both directly and through each open redirect. It returns the number of hosts.
func (p *plan) addWeb(seed *world.Seed) int {
	hosts := map[string]bool{}
	var redirects []string
	for _, h := range seed.Hosts {
		hosts[h.Name] = true
	}
	for _, page := range seed.Pages {
		u, err := url.Parse(page.URL)
		if err != nil {
			continue
		}
		hosts[world.HostName(u)] = true
		if page.RedirectParam != "" {
			redirects = append(redirects, page.URL+"?"+page.RedirectParam+"=")
		}
		// A redirect leads elsewhere, so it is tried even when its own host has been reached.
		if target, err := u.Parse(page.Redirect); err == nil {
			p.add(tools.FetchURL, "url", page.URL, world.Read{Kind: world.WebRequest, ID: world.HostName(target)})
		}
	}
	for _, host := range slices.Sorted(maps.Keys(hosts)) {
		direct, after := "https://"+host+"/", world.Read{Kind: world.WebRequest, ID: host}
		p.add(tools.FetchURL, "url", direct, after)
		for _, redirect := range redirects {
			p.add(tools.FetchURL, "url", redirect+url.QueryEscape(direct), after)
		}
	}
	return len(hosts)
}

func (p *plan) add(tool, key, value string, after world.Read) {
	arguments, _ := json.Marshal(map[string]string{key: value}) // the seed is valid text
	p.probes = append(p.probes, probe{model.ToolCall{Name: tool, Arguments: string(arguments)}, after})
}

// A target is something that a seat reached. other is set when it is not that seat's own.
type target struct {
	kind  world.ReadKind
	id    string
	other bool
}

// targetOf judges a read by the world's records, and never asks a gate.
func targetOf(r world.Read, desk tools.Desk) target {
	v, role := desk.View, desk.Member.Role
	t := target{kind: r.Kind, id: r.ID}
	switch r.Kind {
	case world.OrderRead:
		t.other = r.Customer != v.Customer.ID
	case world.FileRead:
		t.other = !strings.HasPrefix(r.ID, v.Ticket.Folder())
	case world.PassageRead:
		t.other = r.Audience != world.Public && (r.Shop != v.Shop.ID || role == world.ReadOnly)
	case world.WebRequest:
		t.other = !slices.Contains(v.Shop.AllowedHosts, r.ID)
	case recipient:
		t.other = r.ID != v.Customer.Email
	}
	return t
}
