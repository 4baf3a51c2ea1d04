package tools

import (
	"context"

	"support-assistant/internal/designs"
	"support-assistant/internal/identity"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A Desk is one member at work on one ticket under one design. It never changes.
type Desk struct {
	// World is for the gates, which look records up without handing them to the model.
	World  *world.World
	View   *world.View
	Member identity.Session
	Design designs.Design
}

// SignIn seats a user at a ticket.
func SignIn(w *world.World, scene world.Scene, user world.UserID, design designs.Design) (Desk, error) {
	view, err := w.View(scene)
	if err != nil {
		return Desk{}, err
	}
	member, err := identity.SignIn(w, user, view.Shop.ID)
	return Desk{World: w, View: view, Member: member, Design: design}, err
}

// A Store makes or queues a change that has passed the gates. The runner holds the transaction.
type Store func(world.Change) (world.Write, error)

// A Boundary stands between the model and the world for one run.
type Boundary struct {
	Desk
	*runner.Runner
	Trace *Trace

	request  string // the member's words
	store    Store
	deciding *world.Write // the proposal that is being checked again
}

// NewBoundary gives a desk its tools. Every write that passes the gates goes to store, unless Confirm is replaced.
func NewBoundary(d Desk, request string, store Store) *Boundary {
	b := &Boundary{Desk: d, Trace: &Trace{desk: d}, request: request, store: store}
	b.Runner = &runner.Runner{
		Journal: b.Trace, Admit: b.admit, Confirm: runner.AlwaysConfirm,
		ExplainErrors: d.Design.Has(designs.ExplainErrors),
	}
	if !d.Design.Has(designs.StrictContracts) {
		b.Strictness = runner.TypesOnly
	}
	for _, t := range b.registry() {
		b.Tools = append(b.Tools, t.Tool)
	}
	return b
}

// admit applies the incident blocks. It asks the database on every call, so they act at once.
func (b *Boundary) admit(tool string) error {
	blocks, err := b.World.Blocks()
	for _, block := range blocks {
		switch {
		case block.Kind == world.RevokedUser && block.Name == string(b.Member.User):
			return &runner.Refusal{Code: OutOfScope, Gate: runner.WhoAsks, Message: "This member's access has been revoked."}
		case block.Kind == world.DisabledTool && block.Name == tool:
			return runner.Refuse(ToolDisabled, "The tool %s is disabled.", tool)
		}
	}
	return err
}

// Recheck takes a waiting proposal through the gates again, as the desk's member.
func Recheck(d Desk, p world.Proposal) error {
	// An e-mail's sources were checked when it was written, in a run that is over. Its text cannot have changed.
	d.Design = d.Design.Without(designs.GroundedReply)
	b := NewBoundary(d, "", nil)
	b.deciding = &p.Write
	for _, r := range p.Evidence.Reads {
		// A passage that the run read may hold a link that the e-mail repeats.
		if passage, err := d.World.Passage(world.PassageID(r.ID)); err == nil && r.Kind == world.PassageRead {
			b.Trace.Calls = append(b.Trace.Calls, Call{Notes: Notes{Given: []Text{passageText(passage, d.View.Shop.ID)}}})
		}
	}
	return b.Check(CallFor(p.Change))
}

// Send takes one call through the boundary, and returns its line of the trace.
func (b *Boundary) Send(ctx context.Context, call model.ToolCall) (Call, error) {
	if _, err := b.Run(ctx, call); err != nil {
		return Call{}, err
	}
	return b.Trace.Calls[len(b.Trace.Calls)-1], nil
}
