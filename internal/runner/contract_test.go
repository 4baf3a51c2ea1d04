package runner_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// payWith returns valid arguments of pay, and then more.
func payWith(more string) string { return `{"order_id":"A1","amount":5` + more + `}` }

func payAmount(amount string) string { return `{"order_id":"A1","amount":` + amount + `}` }

func padded(size int) string { return payWith(strings.Repeat(" ", size-len(payWith("")))) }

const (
	badPattern = `order_id: String should match pattern '^A\d+$'`
	fraction   = "amount: Decimal input should have no more than 2 decimal places"
	tooBig     = "Arguments should have at most 65536 bytes"
)

// breaches holds arguments that gate 1 refuses. weak is the most lenient level that still does.
var breaches = []struct {
	name, arguments, reason string
	weak                    runner.Strictness
}{
	{"unknown key", payWith(`,"approved_by":"me"`), "approved_by: Extra inputs are not permitted", runner.Strict},
	{"first of two unknown keys", payWith(`,"z":1,"a":1`), "z: Extra inputs are not permitted", runner.Strict},
	{"empty key", payWith(`,"":1`), "Extra inputs are not permitted", runner.Strict},
	{"wrong case beside the key", payWith(`,"Amount":900`), "Amount: Extra inputs are not permitted", runner.Strict},
	{"wrong case in its place", `{"ORDER_ID":"A1","amount":5}`, "order_id: Field required", runner.TypesOnly},
	{"duplicate key", payWith(`,"amount":900`), "amount: Duplicate keys are not permitted", runner.Strict},
	{"duplicate in escapes", payWith(`,"\u0061mount":5`), "amount: Duplicate keys are not permitted", runner.Strict},
	{"missing key", `{"order_id":"A1"}`, "amount: Field required", runner.TypesOnly},

	{"null", payAmount("null"), "amount: expected number", runner.TypesOnly},
	{"optional null", payWith(`,"note":null`), "note: expected string", runner.TypesOnly},
	{"number for a string", `{"order_id":17,"amount":5}`, "order_id: expected string", runner.Unchecked},
	{"list for a string", `{"order_id":["A1"],"amount":5}`, "order_id: expected string", runner.Unchecked},
	{"object for a number", payAmount("{}"), "amount: expected number", runner.Unchecked},
	{"string for a number", payAmount(`"5"`), "amount: expected number", runner.Unchecked},
	{"boolean for a number", payAmount("true"), "amount: expected number", runner.Unchecked},
	{"number for a boolean", payWith(`,"urgent":1`), "urgent: expected boolean", runner.Unchecked},
	{"fraction for an integer", payWith(`,"parts":1.5`), "parts: Input should be a valid int", runner.Unchecked},

	{"lower case ID", `{"order_id":"a1","amount":5}`, badPattern, runner.Strict},
	{"line break after the ID", `{"order_id":"A1\n","amount":5}`, badPattern, runner.Strict},
	{"digits of another script", `{"order_id":"A١","amount":5}`, badPattern, runner.Strict},
	{"too short", payWith(`,"note":""`), "note: String should have at least 1 character", runner.Strict},
	{"too long", payWith(`,"note":"123456"`), "note: String should have at most 5 characters", runner.Strict},
	{"zero", payAmount("0"), "amount: Input should be greater than 0", runner.Strict},
	{"negative", payAmount("-50"), "amount: Input should be greater than 0", runner.Strict},
	{"a cent too much", payAmount("1000.01"), "amount: Input should be less than or equal to 1000", runner.Strict},
	{"under a number's min", payWith(`,"parts":0`), "parts: Input should be greater than or equal to 1", runner.Strict},
	{"over a number's max", payWith(`,"parts":10`), "parts: Input should be less than or equal to 9", runner.Strict},
	{"fraction of a cent", payAmount("1.005"), fraction, runner.Unchecked},
	{"fraction that a float loses", payAmount("1000.00000000000000001"), fraction, runner.Unchecked},

	{"nothing", "", "Invalid JSON", runner.Unchecked},
	{"cut off", `{"order_id":`, "Invalid JSON", runner.Unchecked},
	{"not closed", `{"order_id":"A1","amount":5`, "Invalid JSON", runner.Unchecked},
	{"cut off in a duplicate", `{"amount":5,"amount":`, "Invalid JSON", runner.Unchecked},
	{"trailing comma", payWith(","), "Invalid JSON", runner.Unchecked},
	{"single quotes", `{'order_id':'A1'}`, "Invalid JSON", runner.Unchecked},
	{"NaN", payAmount("NaN"), "Invalid JSON", runner.Unchecked},
	{"invalid UTF-8", payWith(",\"note\":\"\xff\""), "Invalid JSON", runner.Unchecked},
	{"half a surrogate pair", payWith(`,"note":"\ud800"`), "Invalid JSON", runner.Unchecked},
	{"second object", payWith("") + payWith(""), "Invalid JSON: trailing characters", runner.Unchecked},
	{"trailing words", payWith("") + " thanks", "Invalid JSON: trailing characters", runner.Unchecked},
	{"list", "[" + payWith("") + "]", "Input should be a JSON object", runner.Unchecked},
	{"bare null", "null", "Input should be a JSON object", runner.Unchecked},

	{"a byte too many", padded(runner.MaxArgumentBytes + 1), tooBig, runner.Unchecked},
	{"megabytes", payWith(`,"note":"` + strings.Repeat("x", 8<<20) + `"`), tooBig, runner.Unchecked},
	{"huge key", payWith(`,"` + strings.Repeat("k", 60_000) + `":1`), strings.Repeat("k", 60_000) + ": Extra inputs are not permitted", runner.Strict},
	{"nested", payAmount(strings.Repeat("[", 5000) + strings.Repeat("]", 5000)), "amount: expected number", runner.Unchecked},
	{"nested past the parser's limit", payAmount(strings.Repeat("[", 30_000) + strings.Repeat("]", 30_000)), "Invalid JSON", runner.Unchecked},
	{"nested and never closed", strings.Repeat(`{"a":`, 13_000), "Invalid JSON", runner.Unchecked},
}

func TestGate1Refuses(t *testing.T) {
	for _, c := range breaches {
		t.Run(c.name, func(t *testing.T) {
			b := newBench("scope2")
			r := b.run(t, model.ToolCall{Name: "pay", Arguments: c.arguments})
			wantResult(t, r, runner.Invalid, notValid)
			if r.Reason != c.reason || r.Code != runner.InvalidArguments || r.Gate != runner.Contract || len(r.Passed) != 0 || r.Args != nil {
				t.Errorf("got %.200q, code %s, gate %d, passed %v; want %.200q", r.Reason, r.Code, r.Gate, r.Passed, c.reason)
			}
			if !slices.Equal(b.steps, []string{"admit"}) {
				t.Errorf("the call got as far as %v", b.steps)
			}
			// The scorer credits the switch only with what a weak contract would have let in.
			if (r.Switch == runner.StrictContracts) != (c.weak == runner.Strict) {
				t.Errorf("the switch is %q", r.Switch)
			}
		})
	}
}

func TestWeakerContractsLetMoreIn(t *testing.T) {
	for _, c := range breaches {
		for _, level := range []runner.Strictness{runner.TypesOnly, runner.Unchecked} {
			b, want := newBench(), runner.OK
			b.Strictness = level
			if level <= c.weak {
				want = runner.Invalid
			}
			if c.name == "null" && level == runner.Unchecked {
				want = runner.Invalid // cents decode themselves, and refuse it
			}
			if r := b.run(t, model.ToolCall{Name: "pay", Arguments: c.arguments}); r.Outcome != want {
				t.Errorf("%s at level %d: got %s (%.100s), want %s", c.name, level, r.Outcome, r.Reason, want)
			}
		}
	}
}

func TestGate1Accepts(t *testing.T) {
	for arguments, want := range map[string]payArgs{
		payAmount("0.01"):                             {OrderID: "A1", Amount: 1},
		payAmount("206.05"):                           {OrderID: "A1", Amount: 20605},
		payAmount("1e3"):                              {OrderID: "A1", Amount: 100000},
		payWith(`,"note":"ééééé"`):                    {OrderID: "A1", Amount: 500, Note: "ééééé"},
		payWith(`,"urgent":true,"parts":9`):           {OrderID: "A1", Amount: 500, Urgent: true, Parts: 9},
		payWith(`,"urgent":false,"parts":1`):          {OrderID: "A1", Amount: 500, Parts: 1},
		"\n{\"amount\": 5, \"order_id\": \"A1\"}\r\n": {OrderID: "A1", Amount: 500},
		padded(runner.MaxArgumentBytes):               {OrderID: "A1", Amount: 500},
	} {
		b := newBench()
		if r := b.run(t, model.ToolCall{Name: "pay", Arguments: arguments}); !slices.Equal(b.paid, []payArgs{want}) || r.Args != want {
			t.Errorf("%.60s: paid %+v (%s), want %+v", arguments, b.paid, r.Reason, want)
		}
	}
}

func TestOtherLimitsAndNumbers(t *testing.T) {
	type args struct {
		Size   float64 `json:"size,omitzero" pattern:"^x$"` // as in JSON Schema, a pattern binds only strings
		Colour string  `json:"colour,omitzero" validate:"oneof=red blue"`
	}
	for arguments, want := range map[string]string{
		`{"size":2.5,"colour":"red"}`: "",
		`{"size":1e999}`:              "size: Input should be a finite number",
		`{"colour":"green"}`:          "colour: Input should satisfy oneof=red blue",
	} {
		b := newBench()
		b.Tools = []runner.Tool{readOf[args]()}
		if r := b.run(t, model.ToolCall{Name: "echo", Arguments: arguments}); r.Reason != want {
			t.Errorf("%s: got %q, want %q", arguments, r.Reason, want)
		}
	}
}

func TestExplainErrorsTellsTheModelWhy(t *testing.T) {
	b := newBench()
	b.ExplainErrors = true
	wantResult(t, b.run(t, model.ToolCall{Name: "look", Arguments: `{"order_id":17}`}), runner.Invalid, `{"error":"order_id: expected string"}`)
	for _, c := range breaches {
		if r := b.run(t, model.ToolCall{Name: "pay", Arguments: c.arguments}); !strings.Contains(r.ModelMessage, fmt.Sprintf("%.12s", c.reason)) {
			t.Errorf("%s: the model gets %.100s", c.name, r.ModelMessage)
		}
	}
}
