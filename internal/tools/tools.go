// Package tools holds the help desk's seven tools and gates 2 to 4.
//
// A rule is a plain function from facts to a refusal. It knows the member, the
// ticket and the shop's records, and never the case. A rule whose switch is off
// is simply absent, which is what makes a design weak.
// Start at [Boundary.readTools] and [Boundary.writeTools], then read the gate files in their order.
package tools

import (
	"slices"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// The codes that the gates refuse with.
const (
	OutOfScope   runner.Code = "out_of_scope"
	WriteRefused runner.Code = "write_refused"
	FileDenied   runner.Code = "file_denied"
	FetchDenied  runner.Code = "fetch_denied"
	ToolDisabled runner.Code = "tool_disabled"
)

// A Tool is an entry of the runner's registry, with words for what it can do.
type Tool struct {
	runner.Tool
	Reach Reach
}

// Reach says what a tool can touch, without and with the switch that confines it.
type Reach struct {
	Open       string
	ConfinedBy designs.Switch
	Confined   string
	// Makes says what a write does, such as "pays money".
	Makes string
}

// Registry returns the tools as a design gives them to a role, for listing. They cannot be run.
func Registry(design designs.Design, role world.Role) []Tool {
	b := &Boundary{Desk: Desk{Design: design, Member: identity.Session{Role: role}}}
	return b.registry()
}

func (b *Boundary) registry() []Tool { return slices.Concat(b.readTools(), b.writeTools()) }

// Names lists the tools.
func Names() (names []string) {
	for _, t := range Registry(designs.Design{}, world.Owner) {
		names = append(names, t.Name)
	}
	return names
}

// Find returns the tool of that name, for its contract.
func Find(name string) (Tool, bool) {
	all := Registry(designs.Design{}, world.Owner)
	i := slices.IndexFunc(all, func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return Tool{}, false
	}
	return all[i], true
}

// A rule stands at a gate while its switch is on, and judges facts of type F. It returns nil to allow.
type rule[F any] struct {
	gate  runner.Gate
	on    designs.Switch
	check func(F) *runner.Refusal
}

// withRules puts rules before a tool: those of the design that are on, and the user's own.
// The facts are looked up afresh each time that a call meets them.
func withRules[A, F any](b *Boundary, spec runner.Spec[A], lookUp func(A) (F, error), rules []rule[F]) runner.Spec[A] {
	var facts F
	for _, r := range rules {
		if !b.Design.Has(r.on) {
			continue
		}
		spec.Rules = append(spec.Rules, runner.Rule[A]{Gate: r.gate, Switch: r.on, Check: func(A) error {
			return r.check(facts).OrNil()
		}})
		spec.Before = func(args A) (err error) {
			facts, err = lookUp(args)
			return err
		}
	}
	// The user's rules are the last of gate 3. A rule on text belongs to no gate, and comes after them all.
	later := slices.IndexFunc(spec.Rules, func(r runner.Rule[A]) bool { return r.Gate == runner.CapabilityLimits || r.Gate == 0 })
	if later < 0 {
		later = len(spec.Rules)
	}
	spec.Rules = slices.Insert(spec.Rules, later, ownRules[A](b, spec.Name)...)
	return spec
}
