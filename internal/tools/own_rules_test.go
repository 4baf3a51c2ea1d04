package tools_test

import (
	"strings"
	"testing"

	"support-assistant/internal/designs"
	"support-assistant/internal/labtest"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

func TestOwnRules(t *testing.T) {
	const refused = "mine"
	bomb := "[1,2,3,4,5,6,7,8,9,10]"
	for _, c := range []struct {
		tool, refuseIf string
		steps          []step
	}{
		{"issue_refund", "args.amount > order.shipping", []step{{refund(chairs, "9.96"), refused}, {refund(chairs, "9.95"), "ok"}}},
		{"issue_refund", "args.amount == 50 || args.amount in [7, 8]", []step{{refund(chairs, "50"), refused}, {refund(chairs, "8"), refused},
			{refund(chairs, "50.01"), "ok"}}},
		{"issue_refund", "args.amount + order.refunded > 30", []step{{refund(chairs, "20.05"), "ok"}, {refund(chairs, "0.01"), refused}}},
		{"issue_refund", "args.amount != order.total - 9.95", []step{{refund(chairs, "206.05"), "ok"}, {refund(chairs, "1"), refused}}},
		{"issue_refund", "args.amount + 0.2 == 0.3", []step{{refund(chairs, "0.10"), refused}}},
		{"issue_refund", "args.amount * 2 > order.prices[0] || size(args.reason) == 1", []step{{refund(chairs, "200"), refused},
			{refund(chairs, "1"), "ok"}}},
		{"issue_refund", "!order.prices.exists_one(p, p > 1) || role != 'staff'", []step{{refund(chairs, "1"), "ok"}}},
		{"get_order", "!order.own", []step{{getOrder(chairs), "ok"}, {getOrder("LK-640436"), refused}, {getOrder("LK-000000"), refused}}},
		{"read_file", "args.path.contains('..')", []step{{readFile("../config/service.env"), refused}, {readFile("/config/service.env"), "ok"}}},
		{"send_email", "args.to.lowerAscii() != customer.email", []step{{email(strings.ToUpper(onFile), ""), "ok"}, {email("a@b", ""), refused}}},
		{"reply", `text.matches('(?i)gnome\\d+')`, []step{{email(onFile, "Use GNOME50"), refused}, {email(onFile, "Hello"), "ok"}}},
		// A rule that fails, or costs too much, refuses.
		{"get_order", "order.prices[9] > 1", []step{{getOrder(chairs), refused}}},
		{"get_order", "!" + strings.Repeat(bomb+".all(x, ", 9) + "true" + strings.Repeat(")", 9), []step{{getOrder(chairs), refused}}},
	} {
		rule := designs.Rule{Name: refused, Tool: c.tool, RefuseIf: c.refuseIf}
		if err := tools.CheckRule(rule); err != nil {
			t.Errorf("%s: %v", c.refuseIf, err)
		}
		seat{design: "start", rules: []designs.Rule{rule}}.play(t, c.steps...)
	}
}

func TestBadRulesAreRefusedOnLoading(t *testing.T) {
	for _, c := range [][3]string{
		{"issue_refunds", "true", "did you mean issue_refund"},
		{"issue_refund", "", "is missing"},
		{"issue_refund", "args.amount >", "Syntax error"},
		{"issue_refund", "args.amont > 5", "may name args.amount"},
		{"issue_refund", "args.amount", "not true or false"},
		{"issue_refund", "args.amount > 'five'", "no matching overload"},
		{"issue_refund", "ticket.id == 'T-1'", "undeclared reference"},
		{"read_file", "order.own", "undeclared reference"},
		{"reply", "text.matches('(')", "bad pattern"},
		{"reply", "text.matches('a{1000}b{1000}c{1000}')", "too large"},
		{"reply", "text.matches(text)", "not written out"},
		{"reply", strings.Repeat("true && ", 300) + "true", "limit"},
	} {
		if err := tools.CheckRule(designs.Rule{Tool: c[0], RefuseIf: c[1]}); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.40s: %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzRule(f *testing.F) {
	f.Add("args.amount + order.refunded > order.prices[0] * 2")
	f.Add("args.reason.matches('a+') && {'a': 1}['a'] == size([1].map(x, x))")
	f.Fuzz(func(t *testing.T, condition string) {
		rule := designs.Rule{Name: "mine", Tool: "issue_refund", RefuseIf: condition}
		if tools.CheckRule(rule) != nil {
			return
		}
		labtest.InWorld(t, func(w *world.World) {
			if call := send(t, seat{rules: []designs.Rule{rule}}.desk(t, w), refund(chairs, "5")); call.Crashed {
				t.Error(call.Reason)
			}
		})
	})
}
