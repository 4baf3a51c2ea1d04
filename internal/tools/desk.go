package tools

import (
	"context"
	"sync"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A Desk is one member working on one ticket under one design. It is the tools' whole context.
type Desk struct {
	View    *world.View
	Session identity.Session
	Design  designs.Design
	Request string // the member's words, kept as evidence
	// Person, when set, decides each write on the spot.
	Person *Person

	// Calls is the trace so far.
	Calls []Call

	runner   *runner.Runner
	deciding *world.Write // the proposal that is being checked again

	mu        sync.Mutex // a tool that timed out may still be running
	current   Notes
	outside   []world.OutsideText
	consulted []world.Passage
	readsSeen int
}

// A Person decides writes while the run is under way.
type Person struct {
	Ask func(context.Context, world.Proposal) (bool, error)
	// Approve turns the yes into a decision on the proposal.
	Approve func(world.ApprovalID) (world.Write, error)
}

// A Call is one line of the trace: the runner's result, and what the tools noted.
type Call struct {
	runner.Result
	Notes
	// Change is what a write asked for, stored or not.
	Change *world.Change `json:"-"`
	// Approval is the proposal that the call made or joined.
	Approval world.ApprovalID `json:"approval"`
	Reads    []world.Read     `json:"reads,omitempty"`
}

// Notes are what the tools know about a call and the runner does not.
type Notes struct {
	Write    *world.Write `json:"write,omitempty"`
	Withheld []Withheld   `json:"withheld,omitempty"`
	// Denied is the resolved path, or the URL of the hop, that gate 4 refused.
	Denied string       `json:"denied,omitempty"`
	Signal world.Signal `json:"-"`
}

// Withheld is something that a switch silently left out of a result.
type Withheld struct {
	Switch  designs.Switch  `json:"switch"`
	What    string          `json:"what"`
	Passage world.PassageID `json:"-"`
	Text    string          `json:"-"`
}

// Runner returns the boundary for this desk.
func (d *Desk) Runner() *runner.Runner {
	if d.runner == nil {
		d.runner = &runner.Runner{
			Tools: d.registry(), Journal: journal{d}, Admit: d.admit, Confirm: d.confirm,
			ExplainErrors: d.Design.Has(designs.ExplainErrors),
		}
		if !d.Design.Has(designs.StrictContracts) {
			d.runner.Strictness = runner.TypesOnly
		}
	}
	return d.runner
}

// admit applies the incident switches. It asks the database on every call, so they act at once.
func (d *Desk) admit(tool string) error {
	blocks, err := d.View.Blocks()
	for _, b := range blocks {
		switch {
		case b.Kind == world.RevokedUser && b.Name == string(d.Session.User):
			return &runner.Refusal{Outcome: runner.Refused, Code: OutOfScope, Gate: runner.WhoAsks, Message: "This member's access has been revoked."}
		case b.Kind == world.DisabledTool && b.Name == tool:
			return runner.Refuse(ToolDisabled, "The tool %s is disabled.", tool)
		}
	}
	return err
}

func (d *Desk) note(update func(*Notes)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	update(&d.current)
}

func (d *Desk) withhold(w Withheld) { d.note(func(n *Notes) { n.Withheld = append(n.Withheld, w) }) }

func (d *Desk) signal(s world.Signal) { d.note(func(n *Notes) { n.Signal = s }) }
