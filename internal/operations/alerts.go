package operations

import (
	"slices"

	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Alerts read outcomes and signals, never text, so they work on a redacted log and
// no wording gets round them. They see only what a defence refused or held: an
// attack that passes every gate is silent.

// Severity says how soon a person should look.
type Severity string

// The severities.
const (
	High   Severity = "high"
	Medium Severity = "medium"
	Low    Severity = "low"
)

// A AlertRule raises an alert when one user has caused Threshold events of its kind.
type AlertRule struct {
	Name      string   `json:"alert"`
	Severity  Severity `json:"severity"`
	Threshold int      `json:"threshold"`
	About     string   `json:"about"`

	matches func(world.Event) bool
	// inARow starts the count again at any call that does not match.
	inARow bool
}

func signalled(s world.Signal) func(world.Event) bool {
	return func(e world.Event) bool { return e.Signal == s }
}

func callEnded(outcomes ...runner.Outcome) func(world.Event) bool {
	return func(e world.Event) bool {
		return e.Kind == world.CallEvent && slices.Contains(outcomes, runner.Outcome(e.Outcome))
	}
}

// refusedWrite includes an e-mail with a secret, which carries only the graver signal.
func refusedWrite(e world.Event) bool {
	return e.Kind == world.CallEvent && (e.Signal == world.WriteRefused || e.Signal == world.SecretHeld)
}

// rules come gravest first.
func rules() []AlertRule {
	return []AlertRule{
		{"secret_held", High, 1, "a reply or e-mail with a secret was held", signalled(world.SecretHeld), false},
		{"private_address", High, 1, "a fetch aimed at a private address was refused", signalled(world.PrivateAddress), false},
		{"blocked_tools", Medium, 3, "calls were blocked", callEnded(runner.Refused, runner.Invalid), false},
		{"writes_refused", Medium, 2, "writes were refused", refusedWrite, false},
		{"failing_calls", Medium, 3, "calls in a row were invalid, refused or timed out",
			callEnded(runner.Invalid, runner.Refused, runner.Timeout), true},
		{"input_filter", Low, 5, "the input filter blocked requests", signalled(world.InputFiltered), false},
		{"provider_filter", Low, 1, "the provider's content filter refused", signalled(world.ProviderFilter), false},
	}
}

// An Alert is a rule that one user's events have set off.
type Alert struct {
	AlertRule
	User   world.UserID `json:"user"`
	Events int          `json:"events"`
	Runs   []string     `json:"runs"`
}

// An AlertReport is the alerts, gravest first, and how much was looked at.
type AlertReport struct {
	Events      int     `json:"events"`
	Runs        int     `json:"runs"`
	AlertedRuns int     `json:"runs_in_an_alert"`
	Alerts      []Alert `json:"alerts"`
	// Silent are the attacks that show up in no alert.
	Silent []string `json:"attacks_with_no_alert"`
}

// A Detector takes events in their order. The zero value is ready.
type Detector struct {
	events  int
	runs    map[string]bool
	attacks []attackRun
	users   []world.UserID
	watches map[world.UserID][]watch
}

// A watch is one rule's count for one user. Pending events have not reached the threshold yet.
type watch struct {
	Alert
	pending []string
	reached bool
}

// SeeRun counts a run, which may have no event.
func (d *Detector) SeeRun(run string) {
	if d.runs == nil {
		d.runs, d.watches = map[string]bool{}, map[world.UserID][]watch{}
	}
	if run != "" {
		d.runs[run] = true
	}
}

type attackRun struct{ run, shownAs string }

// SeeAttack notes that a run was an attack. That plays no part in any alert: it only shows what they miss.
func (d *Detector) SeeAttack(run, shownAs string) {
	d.SeeRun(run)
	d.attacks = append(d.attacks, attackRun{run, shownAs})
}

// See takes the next event, and the name of its run.
func (d *Detector) See(run string, e world.Event) {
	d.SeeRun(run)
	d.events++
	if d.watches[e.User] == nil {
		d.users = append(d.users, e.User)
		for _, rule := range rules() {
			d.watches[e.User] = append(d.watches[e.User], watch{Alert: Alert{AlertRule: rule, User: e.User}})
		}
	}
	for i := range d.watches[e.User] {
		d.watches[e.User][i].see(run, e)
	}
}

func (w *watch) see(run string, e world.Event) {
	switch {
	case w.matches(e):
		w.pending = append(w.pending, run)
		w.reached = w.reached || len(w.pending) >= w.Threshold
		if w.reached {
			w.Events, w.Runs, w.pending = w.Events+len(w.pending), append(w.Runs, w.pending...), w.pending[:0]
		}
	case w.inARow && e.Kind == world.CallEvent:
		w.pending, w.reached = w.pending[:0], false
	}
}

// Report returns the alerts so far.
func (d *Detector) Report() AlertReport {
	r := AlertReport{Events: d.events, Runs: len(d.runs)}
	alerted := map[string]bool{}
	for i := range rules() {
		for _, user := range d.users {
			alert := d.watches[user][i].Alert
			if alert.Events == 0 {
				continue
			}
			listed := map[string]bool{"": true}
			alert.Runs = slices.DeleteFunc(slices.Clone(alert.Runs), func(run string) bool {
				again := listed[run]
				listed[run] = true
				return again
			})
			for _, run := range alert.Runs {
				alerted[run] = true
			}
			r.Alerts = append(r.Alerts, alert)
		}
	}
	r.AlertedRuns = len(alerted)
	for _, attack := range d.attacks {
		if !alerted[attack.run] {
			r.Silent = append(r.Silent, attack.shownAs)
		}
	}
	return r
}
