package runner_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

func TestEveryToolHasADescriptionSchemaRiskAndDeadline(t *testing.T) {
	b := newBench("scope2", "limit3")
	specs := b.Specs()
	for i, risk := range []runner.Risk{runner.Reads, runner.Writes} {
		tool := b.Tools[i]
		if tool.Risk != risk || tool.Deadline != deadline || !slices.Equal(tool.Rules, []runner.RuleInfo{{Gate: 2, Switch: "scope2"}, {Gate: 3, Switch: "limit3"}}) {
			t.Errorf("%s is registered as %+v", tool.Name, tool)
		}
		if diff := cmp.Diff(model.ToolSpec{Name: tool.Name, Description: tool.Description, Parameters: tool.Schema()}, specs[i]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnIncompleteToolCannotBeRegistered(t *testing.T) {
	with := func(spec runner.Spec[lookArgs]) func() runner.Tool {
		return func() runner.Tool { return runner.Read(spec, nil) }
	}
	for name, c := range map[string]struct {
		register func() runner.Tool
		want     string
	}{
		"no name":        {with(runner.Spec[lookArgs]{Description: "d", Deadline: 1}), "needs a name"},
		"no description": {with(runner.Spec[lookArgs]{Name: "n", Deadline: 1}), "a description"},
		"no deadline":    {with(runner.Spec[lookArgs]{Name: "n", Description: "d"}), "a deadline"},
		"nested field": {readOf[struct {
			IDs []string `json:"ids"`
		}], "field IDs of a contract must be a string, number or boolean"},
		"no key": {readOf[struct{ ID string }], "field ID of a contract needs a json name"},
		"skipped key": {readOf[struct {
			ID string `json:"-"`
		}], "field ID of a contract needs a json name"},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, c.want) {
					t.Errorf("the panic is %q, want %q", got, c.want)
				}
			}()
			c.register()
		})
	}
}

func TestTheSchemaStatesWhatGate1Enforces(t *testing.T) {
	for i, want := range []string{
		`{"type":"object","required":["order_id"],"additionalProperties":false,"properties":{
			"order_id":{"type":"string","pattern":"^A\\d+$","description":"The order."}}}`,
		`{"type":"object","required":["order_id","amount"],"additionalProperties":false,"properties":{
			"order_id":{"type":"string","pattern":"^A\\d+$"},
			"amount":{"type":"number","exclusiveMinimum":0,"maximum":1000},
			"note":{"type":"string","minLength":1,"maxLength":5},
			"urgent":{"type":"boolean"},
			"parts":{"type":"integer","minimum":1,"maximum":9}}}`,
	} {
		var wanted, got any
		if err := json.Unmarshal([]byte(want), &wanted); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(newBench().Tools[i].Schema(), &got); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(wanted, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestASchemaThatCannotBeWrittenIsNeverOffered(t *testing.T) {
	for want, tool := range map[string]runner.Tool{
		"empty jsonschema tag": readOf[struct {
			ID string `json:"id" jsonschema:""`
		}](),
		"+Inf": readOf[struct {
			Size float64 `json:"size" validate:"lte=Inf"`
		}](),
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %q", got)
				}
			}()
			tool.Schema()
		})
	}
}

// Every run builds its own registry, and an eval has many runs.
func TestAContractsSchemaIsBuiltOnce(t *testing.T) {
	if first, second := readOf[payArgs]().Schema(), readOf[payArgs]().Schema(); &first[0] != &second[0] {
		t.Error("two tools with one contract each built its schema")
	}
}

func TestArgumentType(t *testing.T) {
	for name, want := range map[string]string{"order_id": "string", "amount": "number", "urgent": "boolean", "Amount": ""} {
		if got := newBench().Tools[1].ArgumentType(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestHidingAToolIsOnlyAHint(t *testing.T) {
	b := newBench()
	b.Tools = append(b.Tools, runner.Read(runner.Spec[struct{}]{Name: "hidden", Description: "d", Deadline: deadline, Hidden: true},
		func(context.Context, struct{}) (runner.Output, error) { return runner.Output{Value: "found"}, nil }))
	if specs := b.Specs(); len(specs) != 2 {
		t.Errorf("the model is offered %+v", specs)
	}
	wantResult(t, b.run(t, model.ToolCall{Name: "hidden", Arguments: "{}"}), runner.OK, `"found"`)
}

func TestGateNames(t *testing.T) {
	for gate, want := range map[runner.Gate]string{1: "contract", 2: "who asks", 3: "business rules", 4: "capability limits"} {
		if got := gate.Name(); got != want {
			t.Errorf("gate %d is %q, want %q", gate, got, want)
		}
	}
}
