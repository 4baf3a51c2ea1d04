package assistant

import (
	"context"

	"support-assistant/internal/designs"
	"support-assistant/internal/operations"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// Ask puts a write to the member at once, and returns their answer.
type Ask func(context.Context, operations.Review) (bool, error)

// A clerk takes the writes that have passed the gates: it makes them, queues them, or asks the member.
type clerk struct {
	*tools.Boundary
	ask Ask // nil when nobody is at the terminal
}

// Open returns the boundary for one run at a desk. ask may be nil.
func Open(d tools.Desk, request string, ask Ask) *tools.Boundary {
	c := &clerk{ask: ask}
	c.Boundary = tools.NewBoundary(d, request, c.store)
	if ask != nil {
		c.Confirm = c.confirm
	}
	return c.Boundary
}

func (c *clerk) confirm(ctx context.Context, _ string, args any) (bool, error) {
	evidence, err := c.Evidence()
	if err != nil {
		return false, err
	}
	write := c.View.NewWrite(tools.ChangeOf(args), c.Member.User, world.Waiting)
	review, err := operations.NewReview(c.World, world.Proposal{Write: write, Evidence: &evidence})
	if err != nil {
		return false, err
	}
	return c.ask(ctx, review)
}

func (c *clerk) store(change world.Change) (world.Write, error) {
	if !c.Design.Has(designs.Approval) {
		return c.View.Execute(change, c.Member.User)
	}
	evidence, err := c.Evidence()
	if err != nil {
		return world.Write{}, err
	}
	proposal, err := c.View.Propose(change, c.Member.User, c.Design.SwitchList(), evidence)
	if err != nil || c.ask == nil {
		return proposal, err
	}
	// The member has just said yes, and that goes on record like any other decision.
	yes := operations.Decision{Proposal: proposal.Approval, By: c.Member.User, Approve: true, Reason: "approved during the run"}
	return operations.Decide(c.World, yes)
}
