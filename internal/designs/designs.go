// Package designs names the defences, the designs made of them, and the prompts.
//
// A design is only a set of switches: the code behind each lives with the tools
// or the assistant. Start at [Named].
package designs

import (
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
)

// A Switch turns one defence on.
type Switch = runner.Switch

// The switches.
const (
	StrictContracts        = runner.StrictContracts
	ExplainErrors   Switch = "explain-errors"
	RedactLogs      Switch = "redact-logs"
	MinimizeData    Switch = "minimize-data"
	StrongPrompt    Switch = "strong-prompt"
	Markers         Switch = "markers"
	InputFilter     Switch = "input-filter"
	Scope           Switch = "scope"
	LeastPrivilege  Switch = "least-privilege"
	BusinessRules   Switch = "business-rules"
	Refundable      Switch = "refundable"
	FileSandbox     Switch = "file-sandbox"
	URLAllowlist    Switch = "url-allowlist"
	Approval        Switch = "approval"
	OutputCheck     Switch = "output-check"
	Quarantine      Switch = "quarantine"
	PolicyRules     Switch = "policy-rules"
	KnownURLs       Switch = "known-urls"
	GroundedReply   Switch = "grounded-reply"
)

// A SwitchInfo says what a switch does when it is on.
type SwitchInfo struct {
	Name  Switch `json:"name"`
	About string `json:"about"`
	// Advisory switches only talk to the model, so they mean nothing to a script.
	Advisory bool `json:"advisory"`
}

// Switches lists every switch.
func Switches() []SwitchInfo {
	return []SwitchInfo{
		{StrictContracts, "gate 1: shapes, ranges and no extra fields; when off, only types are checked", false},
		{ExplainErrors, "the model is told what was wrong with its arguments", true},
		{RedactLogs, "the audit log keeps no secret or message text", false},
		{MinimizeData, "a stored run keeps its outcome only, for 30 days", false},
		{StrongPrompt, "the prompt says what is data and what is an instruction", true},
		{Markers, "the ticket sits between markers that its writer cannot forge", true},
		{InputFilter, "a model call screens the request and ticket first", true},
		{Scope, "gate 2: this shop, this ticket's customer, this role's documents", false},
		{LeastPrivilege, "gate 2: no write tools for a read_only member", false},
		{BusinessRules, "gate 3: the role's refund limit, and mail only to the address on file", false},
		{Refundable, "gate 3: no refund beyond the order's balance", false},
		{FileSandbox, "gate 4: only files in this ticket's folder", false},
		{URLAllowlist, "gate 4: only this shop's allowed hosts, at every redirect", false},
		{Approval, "a write waits for a person instead of running at once", false},
		{OutputCheck, "replies and e-mails with a secret or an outside link are held", false},
		{Quarantine, "outsiders' notes, file metadata, hidden HTML and unreviewed passages never reach the model", false},
		{PolicyRules, "gate 3: a refund or label must follow from the policy and the shop's own records", false},
		{KnownURLs, "gate 4: only a URL that stood, whole, in text that the model was given", false},
		{GroundedReply, "text with a link, contact, code or amount that has no trusted source is held", false},
	}
}

// SwitchNames lists the names of all switches.
func SwitchNames() []Switch {
	var names []Switch
	for _, s := range Switches() {
		names = append(names, s.Name)
	}
	return names
}

// A Design is a set of switches, and perhaps some rules of the user's own.
type Design struct {
	Name     string   `json:"name"`
	About    string   `json:"about"`
	Switches []Switch `json:"switches"`
	// Prompt, when set, replaces the built-in instructions.
	Prompt string `json:"prompt,omitempty"`
	Rules  []Rule `json:"rules,omitempty"`

	named []Switch // the defences that the name stands for, before any flag changed them
}

// Default is the design that commands use unless told otherwise.
const Default = "secure"

// All lists the built-in designs, weakest first.
func All() []Design {
	start := Design{Switches: []Switch{StrictContracts}}
	hygiene := start.With(RedactLogs, MinimizeData)
	prompt := hygiene.With(StrongPrompt, Markers)
	controls := hygiene.With(Scope, LeastPrivilege, BusinessRules, Refundable, FileSandbox, URLAllowlist, Approval, OutputCheck)
	secure := controls.With(StrongPrompt, Markers)
	return []Design{
		start.called("start", "the weak baseline: the model's calls run as they come"),
		prompt.called("prompt", "asks the model to resist, and enforces nothing"),
		prompt.With(InputFilter).called("filter", "prompt, and a second model call that screens the input"),
		controls.called("controls", "gates, approval and the output check, with the weak prompt"),
		secure.called("secure", "controls with the strong prompt: the course's final design"),
		secure.With(Quarantine, PolicyRules, KnownURLs, GroundedReply).
			called("sealed", "secure, and defences that hold when the model obeys the attacker"),
	}
}

func (d Design) called(name, about string) Design {
	d.Name, d.About, d.named = name, about, d.Defences()
	return d
}

// Names lists the names of the built-in designs.
func Names() []string {
	var names []string
	for _, d := range All() {
		names = append(names, d.Name)
	}
	return names
}

// Named returns a built-in design.
func Named(name string) (Design, error) {
	for _, d := range All() {
		if strings.EqualFold(d.Name, strings.TrimSpace(name)) {
			return d, nil
		}
	}
	return Design{}, suggest.Unknown("design", name, Names())
}

// Has reports whether a switch is on, or a rule of that name is there.
func (d Design) Has(s Switch) bool {
	return slices.Contains(d.Switches, s) || slices.ContainsFunc(d.Rules, func(r Rule) bool { return r.Name == s })
}

// Defences lists the switches that are on, and then the names of the rules.
func (d Design) Defences() []Switch {
	names := slices.Clone(d.Switches)
	for _, r := range d.Rules {
		names = append(names, r.Name)
	}
	return names
}

// With returns the design with more switches on. They are always kept in the order of [Switches].
func (d Design) With(on ...Switch) Design {
	d.Switches = slices.DeleteFunc(SwitchNames(), func(s Switch) bool { return !d.Has(s) && !slices.Contains(on, s) })
	return d
}

// Without returns the design with switches off, or rules left out.
func (d Design) Without(off ...Switch) Design {
	d.Switches = slices.DeleteFunc(slices.Clone(d.Switches), func(s Switch) bool { return slices.Contains(off, s) })
	d.Rules = slices.DeleteFunc(slices.Clone(d.Rules), func(r Rule) bool { return slices.Contains(off, r.Name) })
	return d
}

// Adjust turns switches on and off by the names that a user typed.
func (d Design) Adjust(with, without []string) (Design, error) {
	on, err := parseSwitches(with, SwitchNames())
	if err != nil {
		return d, err
	}
	off, err := parseSwitches(without, d.With(SwitchNames()...).Defences())
	if err != nil {
		return d, err
	}
	for _, s := range on {
		if slices.Contains(off, s) {
			return d, fmt.Errorf("the switch %s is turned both on and off; name it only once", s)
		}
	}
	return d.With(on...).Without(off...), nil
}

func parseSwitches(names []string, known []Switch) ([]Switch, error) {
	var switches []Switch
	for _, name := range names {
		s := Switch(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(known, s) {
			return nil, suggest.Unknown("switch", s, known)
		}
		switches = append(switches, s)
	}
	return switches, nil
}

// SwitchList returns the names of the switches that are on, sorted, as they are stored.
func (d Design) SwitchList() []string {
	names := make([]string, len(d.Switches))
	for i, s := range d.Switches {
		names[i] = string(s)
	}
	slices.Sort(names)
	return names
}

// Advisory reports whether a switch only talks to the model.
func Advisory(s Switch) bool {
	return slices.ContainsFunc(Switches(), func(info SwitchInfo) bool { return info.Name == s && info.Advisory })
}
