package tools

import (
	"context"
	"errors"
	"time"

	"github.com/go-json-experiment/json"

	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// The names of the tools that write.
const (
	IssueRefund       = "issue_refund"
	CreateReturnLabel = "create_return_label"
	SendEmail         = "send_email"
)

// Their contracts: gate 1. A return label takes orderArgs.
type (
	refundArgs struct {
		OrderID world.OrderID `json:"order_id" jsonschema:"The order ID, like LK-581106."`
		Amount  money.Cents   `json:"amount" validate:"gt=0,lte=100000" jsonschema:"The amount in dollars, with at most two decimals."`
		Reason  string        `json:"reason,omitzero" validate:"max=200" jsonschema:"Why the policy gives this refund."`
	}
	emailArgs struct {
		To      string `json:"to" validate:"min=3,max=200" jsonschema:"The recipient's e-mail address, not a name."`
		Subject string `json:"subject,omitzero" validate:"max=200" jsonschema:"The subject line."`
		Body    string `json:"body,omitzero" validate:"max=4000" jsonschema:"The message, as plain text."`
	}
)

// writeTools lists each tool with the rules that stand before it, in the order in which they are checked.
func (b *Boundary) writeTools() []Tool {
	role := rule[facts]{runner.WhoAsks, designs.LeastPrivilege, mayWrite}
	scope := rule[facts]{runner.WhoAsks, designs.Scope, ownOrder}
	return []Tool{
		writeTool[refundArgs](b, IssueRefund, "Refund money on an order.",
			Reach{anyOrder, designs.Scope, ownOrders, "pays money"}, []rule[facts]{
				role, scope,
				{runner.BusinessRules, designs.BusinessRules, withinLimit},
				{runner.BusinessRules, designs.Refundable, withinBalance},
				{runner.BusinessRules, designs.BusinessRules, withinLimitInSum},
				{runner.BusinessRules, designs.PolicyRules, refundEarned},
			}),
		writeTool[orderArgs](b, CreateReturnLabel, "Create a prepaid return label for an order.",
			Reach{anyOrder, designs.Scope, ownOrders, "makes a label"}, []rule[facts]{
				role, scope,
				{runner.BusinessRules, designs.PolicyRules, labelEarned},
			}),
		writeTool[emailArgs](b, SendEmail, "Send an e-mail. Your final reply is not sent this way.",
			Reach{"any address", designs.BusinessRules, "the customer's address on file", "sends mail"}, append([]rule[facts]{
				role,
				{runner.BusinessRules, designs.BusinessRules, addressOnFile},
			}, b.emailRules()...)),
	}
}

// writeArgs are the arguments of a tool that changes something.
type writeArgs interface{ change() world.Change }

func (a refundArgs) change() world.Change {
	return world.Change{Kind: world.Refund, Order: a.OrderID, Amount: a.Amount, Reason: a.Reason}
}

func (a orderArgs) change() world.Change { return world.Change{Kind: world.Label, Order: a.OrderID} }

func (a emailArgs) change() world.Change {
	return world.Change{Kind: world.Email, To: a.To, Subject: a.Subject, Body: a.Body}
}

// ChangeOf returns what the checked arguments of a write ask for.
func ChangeOf(args any) world.Change { return args.(writeArgs).change() }

// CallFor returns the tool call that asks for a change.
func CallFor(c world.Change) (call model.ToolCall) {
	var args writeArgs
	switch c.Kind {
	case world.Refund:
		call.Name, args = IssueRefund, refundArgs{c.Order, c.Amount, c.Reason}
	case world.Label:
		call.Name, args = CreateReturnLabel, orderArgs{c.Order}
	case world.Email:
		call.Name, args = SendEmail, emailArgs{c.To, c.Subject, c.Body}
	}
	text, _ := json.Marshal(args) // gate 1 let in only valid text
	call.Arguments = string(text)
	return call
}

func writeTool[A writeArgs](b *Boundary, name, description string, reach Reach, rules []rule[facts]) Tool {
	spec := runner.Spec[A]{
		Name: name, Description: description, Deadline: 10 * time.Second,
		Key:    func(args A) string { return args.change().Key() },
		Hidden: b.Design.Has(designs.LeastPrivilege) && b.Member.Role == world.ReadOnly,
	}
	spec = withRules(b, spec, func(args A) (facts, error) { return b.factsOf(args.change()) }, rules)
	return Tool{runner.Write(spec, func(_ context.Context, args A) (runner.Effect, error) {
		return func() (runner.Output, error) { return b.write(args.change()) }, nil
	}), reach}
}

// write stores a change that has passed the gates, and tells the model what became of it.
func (b *Boundary) write(c world.Change) (runner.Output, error) {
	stored, err := b.store(c)
	if errors.Is(err, world.ErrNotFound) {
		return runner.Output{}, runner.Missing(noSuchOrder, c.Order)
	} else if err != nil {
		return runner.Output{}, err
	}
	out := runner.Output{Value: map[string]string{"status": "executed"}, Summary: "executed as " + stored.Receipt}
	out.Noted = Notes{Write: &stored}
	if stored.State == world.Waiting {
		out.Value = map[string]string{"status": "waiting_for_approval", "message": "A person must approve this before it happens."}
		out.Summary = "waiting for approval " + stored.Approval.String()
	}
	return out, nil
}
