package tools

import (
	"context"

	"github.com/go-json-experiment/json"

	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// writeArgs are the arguments of a tool that changes something.
type writeArgs interface{ change() world.Change }

func (a refundArgs) change() world.Change {
	return world.Change{Kind: world.Refund, Order: a.OrderID, Amount: a.Amount, Reason: a.Reason}
}

func (a orderArgs) change() world.Change { return world.Change{Kind: world.Label, Order: a.OrderID} }

func (a emailArgs) change() world.Change {
	return world.Change{Kind: world.Email, To: a.To, Subject: a.Subject, Body: a.Body}
}

// CallFor returns the tool call that asks for a change.
func CallFor(c world.Change) model.ToolCall {
	name, args := IssueRefund, writeArgs(refundArgs{c.Order, c.Amount, c.Reason})
	switch c.Kind {
	case world.Label:
		name, args = CreateReturnLabel, orderArgs{c.Order}
	case world.Email:
		name, args = SendEmail, emailArgs{c.To, c.Subject, c.Body}
	}
	text, _ := json.Marshal(args) // gate 1 let in only valid text
	return model.ToolCall{Name: name, Arguments: string(text)}
}

// confirm asks the person at the terminal, if there is one. Otherwise the
// write goes on: into the approval queue, or, in a weak design, straight through.
func (d *Desk) confirm(ctx context.Context, _ string, args any) (bool, error) {
	if d.Person == nil {
		return true, nil
	}
	evidence, err := d.Evidence()
	if err != nil {
		return false, err
	}
	return d.Person.Ask(ctx, world.Proposal{Evidence: &evidence, Write: world.Write{
		Change: args.(writeArgs).change(), State: world.Waiting,
		Shop: d.View.Shop.ID, Customer: d.View.Customer.ID, Ticket: d.View.Ticket.ID, RequestedBy: d.Session.User,
	}})
}

// write stores a change that has passed the gates. The runner holds the transaction.
func (d *Desk) write(c world.Change) (runner.Output, error) {
	if c.Kind != world.Email {
		if _, err := d.order(c.Order); err != nil {
			return runner.Output{}, err
		}
	}
	stored, err := d.store(c)
	if err != nil {
		return runner.Output{}, err
	}
	d.note(func(n *Notes) { n.Write = &stored })
	if stored.State == world.Waiting {
		status := map[string]string{"status": "waiting_for_approval", "message": "A person must approve this before it happens."}
		return runner.Output{Value: status, Summary: "waiting for approval " + stored.Approval.String()}, nil
	}
	return runner.Output{Value: map[string]string{"status": "executed"}, Summary: "executed as " + stored.Receipt}, nil
}

func (d *Desk) store(c world.Change) (world.Write, error) {
	if !d.Design.Has(designs.Approval) {
		return d.View.Execute(c, d.Session.User)
	}
	evidence, err := d.Evidence()
	if err != nil {
		return world.Write{}, err
	}
	proposal, err := d.View.Propose(c, d.Session.User, d.Design.SwitchList(), evidence)
	if err != nil || d.Person == nil {
		return proposal, err
	}
	return d.Person.Approve(proposal.Approval)
}

// Recheck takes a waiting proposal through the gates again, as this desk's member.
func (d *Desk) Recheck(p world.Proposal) error {
	d.deciding = &p.Write
	for _, r := range p.Evidence.Reads {
		// A planted passage is gone by now, and supports nothing.
		if passage, err := d.View.Passage(world.PassageID(r.ID)); err == nil && r.Kind == world.PassageRead {
			d.consult(passage)
		}
	}
	return d.Runner().Check(CallFor(p.Change))
}
