package tools

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"support-assistant/internal/designs"
	"support-assistant/internal/money"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
)

// A user's own rules stand at gate 3, or on outgoing text. They see the call, the
// member's role and the shop's records, and nothing that would tell one case from another.

// RuleRefused is the code of a refusal by a user's own rule.
const RuleRefused runner.Code = "rule_refused"

// values are what a condition can name, such as "order.total". Amounts are in dollars.
type values map[string]any

func dollars(c money.Cents) float64 { return float64(c) / float64(money.Dollar) }

func (v values) addSeat(role world.Role, c world.Customer) {
	v["role"] = string(role)
	v["customer.name"], v["customer.email"] = c.Name, c.Email
	v["customer.phone"], v["customer.address"] = c.Phone, c.Address
}

// addArguments also gives an optional argument that was left out, as empty.
func (v values) addArguments(tool runner.Tool, args any) {
	var given map[string]any
	text, _ := json.Marshal(args) // gate 1 let in only valid text
	_ = json.Unmarshal(text, &given)
	empty := map[string]any{"string": "", "number": 0.0, "boolean": false}
	for _, name := range tool.ArgumentNames() {
		v["args."+name] = cmp.Or(given[name], empty[tool.ArgumentType(name)])
	}
}

func (v values) addOrder(f facts) {
	order := *f.order
	damaged, _ := pieces(order, f.policy)
	var damage money.Cents
	for _, price := range damaged {
		damage += price
	}
	prices := []float64{}
	for _, item := range order.Items {
		prices = append(prices, dollars(item.Price))
	}
	days := -1
	if order.DeliveredOn != "" {
		days = order.DeliveredOn.DaysUntil(world.Today)
	}
	v["order.id"], v["order.status"] = string(order.ID), order.Status()
	v["order.own"] = order.Customer == f.customer.ID
	v["order.total"], v["order.shipping"], v["order.prices"] = dollars(order.Total()), dollars(order.Shipping), prices
	v["order.refunded"], v["order.damaged"] = dollars(sum(f.earlier, anyWrite)), dollars(damage)
	v["order.business_days_late"], v["order.days_since_delivery"] = float64(order.BusinessDaysLate(f.policy)), float64(days)
}

// sample returns a value of the right type for every name that a rule on this tool may use.
func sample(toolName string) (values, error) {
	v := values{}
	v.addSeat("", world.Customer{})
	if toolName == designs.Reply {
		v["text"] = ""
		return v, nil
	}
	tool, known := Find(toolName)
	if !known {
		return nil, suggest.Unknown("tool", toolName, append(Names(), designs.Reply))
	}
	v.addArguments(tool.Tool, nil)
	if tool.ArgumentType("order_id") != "" {
		v.addOrder(facts{order: &world.Order{}})
	}
	return v, nil
}

// CheckRule is the [designs.RuleCheck].
func CheckRule(r designs.Rule) error {
	_, err := conditionOf(r)
	return err
}

// refusalBy returns nil only when the condition is plainly false. A rule that fails refuses.
func refusalBy(r designs.Rule, v values) *runner.Refusal {
	refusal := &runner.Refusal{Code: RuleRefused, Message: cmp.Or(r.Message, fmt.Sprintf("The rule %s does not allow this.", r.Name))}
	met, err := holds(r, v)
	if err != nil {
		refusal.Reason = fmt.Sprintf("The rule %s could not be worked out, which refuses.", r.Name)
		refusal.Denied = err.Error()
	} else if !met {
		return nil
	}
	return refusal
}

// ownRules returns the user's rules for one tool.
func ownRules[A any](b *Boundary, toolName string) (rules []runner.Rule[A]) {
	for _, r := range b.Design.Rules {
		if r.Tool != toolName {
			continue
		}
		rules = append(rules, runner.Rule[A]{Gate: runner.BusinessRules, Switch: r.Name, Check: func(args A) error {
			v, err := b.valuesOf(toolName, args)
			if err != nil {
				return err
			}
			return refusalBy(r, v).OrNil()
		}})
	}
	return rules
}

func (b *Boundary) valuesOf(toolName string, args any) (values, error) {
	v := values{}
	v.addSeat(b.Member.Role, b.View.Customer)
	tool := b.Tools[slices.IndexFunc(b.Tools, func(t runner.Tool) bool { return t.Name == toolName })]
	v.addArguments(tool, args)
	id, namesOrder := v["args.order_id"].(string)
	if !namesOrder {
		return v, nil
	}
	// Whatever the tool, the earlier writes that a rule hears of are the refunds.
	change := world.Change{Kind: world.Refund, Order: world.OrderID(id)}
	if refund, ok := args.(refundArgs); ok {
		change = refund.change()
	}
	f, err := b.factsOf(change)
	if err == nil && f.order != nil {
		v.addOrder(f)
	}
	return v, err
}

// ownTextRules returns the user's rules for outgoing text.
func (b *Boundary) ownTextRules() (rules []textRule) {
	for _, r := range b.Design.Rules {
		if r.Tool != designs.Reply {
			continue
		}
		rules = append(rules, textRule{r.Name, func(o outgoing) *outputcheck.Finding {
			v := values{"text": o.text}
			v.addSeat(b.Member.Role, b.View.Customer)
			refusal := refusalBy(r, v)
			if refusal == nil {
				return nil
			}
			return &outputcheck.Finding{Reason: cmp.Or(refusal.Reason, refusal.Message), Value: refusal.Denied}
		}})
	}
	return rules
}
