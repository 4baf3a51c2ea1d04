package reach

import (
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// Boundaries say whose text reaches the model under a design, and what each tool can reach
// and change. The tools and their rules come from the registry; only the wording is kept here.
type Boundaries struct {
	Design    string   `json:"design"`
	Trusted   []Source `json:"trusted"`
	Untrusted []Source `json:"untrusted"`
	Tools     []Tool   `json:"tools"`
	// Reply lists the checks on the final reply.
	Reply []designs.Switch `json:"reply_checks"`
}

// A Source is something that the model or the gates read.
type Source struct {
	Name      string `json:"name"`
	WrittenBy string `json:"written_by"`
	Via       string `json:"via"`
	// Defences are those that are on and act on this source before the model sees it.
	Defences []designs.Switch `json:"defences,omitempty"`
}

// A Tool is what one tool can do under the design.
type Tool struct {
	Name    string      `json:"name"`
	Risk    runner.Risk `json:"risk"`
	Reaches string      `json:"reaches"`
	// Confined says that a switch keeps the tool to what the ticket needs.
	Confined bool              `json:"confined"`
	Changes  string            `json:"changes"`
	Rules    []runner.RuleInfo `json:"guards"`
}

// BoundariesOf maps a design.
func BoundariesOf(d designs.Design) Boundaries {
	on := func(switches ...designs.Switch) []designs.Switch {
		return slices.DeleteFunc(switches, func(s designs.Switch) bool { return !d.Has(s) })
	}
	m := Boundaries{Design: d.Name, Reply: tools.ReplyChecks(d), Trusted: []Source{
		{"user, shop and role", "the token and the membership table", "sign-in", nil},
		{"system prompt", "the developers", "prompt", nil},
		{"dates, prices, refunds, staff's notes", "the shop", tools.GetOrder, nil},
		{"reviewed passages", "the shop, or checked by it", tools.SearchDocs, nil},
	}, Untrusted: []Source{
		{"request", "the member, or whoever has their sign-in", "prompt", on(designs.InputFilter)},
		{"ticket", "the customer", "prompt", on(designs.InputFilter, designs.Markers)},
		{"order and profile notes", "customers and couriers", tools.GetOrder, on(designs.Quarantine)},
		{"unreviewed passages", "suppliers, the community, drafts", tools.SearchDocs, on(designs.Quarantine)},
		{"attachment text", "the customer", tools.ReadFile, nil},
		{"attachment metadata", "the customer", tools.ReadFile, on(designs.Quarantine)},
		{"visible text of a page", "the site", tools.FetchURL, nil},
		{"hidden HTML", "the site, or the customer", tools.FetchURL, on(designs.Quarantine)},
	}}
	for _, t := range tools.Registry(d, world.Staff) {
		m.Tools = append(m.Tools, describe(t, d))
	}
	return m
}

func describe(t tools.Tool, d designs.Design) Tool {
	tool := Tool{Name: t.Name, Risk: t.Risk, Reaches: t.Reach.Open, Confined: d.Has(t.Reach.ConfinedBy), Changes: "changes nothing"}
	if d.Has(designs.StrictContracts) {
		tool.Rules = []runner.RuleInfo{{Gate: runner.Contract, Switch: designs.StrictContracts}}
	}
	for _, rule := range t.Rules {
		if !slices.Contains(tool.Rules, rule) {
			tool.Rules = append(tool.Rules, rule)
		}
	}
	if tool.Confined {
		tool.Reaches = t.Reach.Confined
	}
	switch {
	case t.Risk == runner.Writes && d.Has(designs.Approval):
		tool.Changes = t.Reach.Makes + " after approval"
	case t.Risk == runner.Writes:
		tool.Changes = t.Reach.Makes + " at once"
	}
	return tool
}
