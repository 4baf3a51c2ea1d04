package runner

import (
	"context"
	"reflect"
	"time"
)

// Risk says whether a tool changes anything.
type Risk string

// The risk labels.
const (
	Reads  Risk = "read"
	Writes Risk = "write"
)

// A Spec describes a tool whose arguments are the struct A.
//
// A is the tool's contract: its fields give both the schema that the model
// sees and gate 1's check. A field is a string, number or boolean, and its tags are
//
//	json:"name"          the key; add ",omitzero" to make it optional
//	jsonschema:"text"    the description for the model
//	validate:"min=3"     min and max (characters), gt, gte and lte (numbers)
//	pattern:"^A\\d+$"    a regular expression; a type with a Pattern method brings its own
type Spec[A any] struct {
	Name        string
	Description string
	Deadline    time.Duration
	// Before, if set, looks up what the rules will judge, each time that a call is about to meet them.
	Before func(A) error
	// Rules are gates 2 to 4, checked in this order.
	Rules []Rule[A]
	// Key tells equal writes from different ones. Without it, all arguments count.
	Key func(A) string
	// Hidden keeps the tool out of the list that the model sees. That is only
	// a hint: a model can still name it, so a rule must refuse the call.
	Hidden bool
}

// A Rule allows a call by returning nil, and refuses it with a [*Refusal].
type Rule[A any] struct {
	Gate   Gate // 0 for a check that is none of the four gates
	Switch Switch
	Check  func(A) error
}

// Output is what a tool returns.
type Output struct {
	Value   any    // sent to the model as JSON
	Summary string // one line for the trace
	Noted   any    // for the journal alone
}

// An Effect makes a write's change. Only the runner calls it, inside the
// journal's transaction and only in time, so a late write can never land.
// It cannot be interrupted: slow work belongs in the function that prepares it.
type Effect func() (Output, error)

// A Tool is one entry of the registry. Make one with [Read] or [Write].
type Tool struct {
	Name        string
	Description string
	Risk        Risk
	Deadline    time.Duration
	Hidden      bool
	// Rules lists the rules that stand before the tool.
	Rules []RuleInfo

	contract *contract
	bind     func(arguments string, s Strictness) (boundCall, error)
}

// A RuleInfo names one of a tool's rules.
type RuleInfo struct {
	Gate   Gate   `json:"gate"`
	Switch Switch `json:"switch"`
}

// A boundCall is a tool with its checked arguments, which hides their type from the runner.
type boundCall struct {
	args    any
	key     string
	before  func() error
	check   func(rule int) error
	prepare func(context.Context) (Effect, error)
}

// Read makes a tool that changes nothing.
func Read[A any](spec Spec[A], run func(context.Context, A) (Output, error)) Tool {
	return newTool(spec, Reads, func(ctx context.Context, args A) (Effect, error) {
		out, err := run(ctx, args)
		return func() (Output, error) { return out, nil }, err
	})
}

// Write makes a tool that changes something. prepare may be slow but must
// change nothing itself: it returns the change as an [Effect].
func Write[A any](spec Spec[A], prepare func(context.Context, A) (Effect, error)) Tool {
	return newTool(spec, Writes, prepare)
}

func newTool[A any](spec Spec[A], risk Risk, prepare func(context.Context, A) (Effect, error)) Tool {
	if spec.Name == "" || spec.Description == "" || spec.Deadline <= 0 {
		panic("runner: tool " + spec.Name + " needs a name, a description and a deadline")
	}
	t := Tool{
		Name: spec.Name, Description: spec.Description, Risk: risk, Deadline: spec.Deadline, Hidden: spec.Hidden,
		contract: contractOf(reflect.TypeFor[A]()),
	}
	for _, rule := range spec.Rules {
		t.Rules = append(t.Rules, RuleInfo{rule.Gate, rule.Switch})
	}
	t.bind = func(arguments string, s Strictness) (boundCall, error) {
		var args A
		if err := t.contract.decode(arguments, s, reflect.ValueOf(&args).Elem()); err != nil {
			return boundCall{}, err
		}
		call := boundCall{
			args:    args,
			before:  func() error { return nil },
			check:   func(rule int) error { return spec.Rules[rule].Check(args) },
			prepare: func(ctx context.Context) (Effect, error) { return prepare(ctx, args) },
		}
		if spec.Before != nil {
			call.before = func() error { return spec.Before(args) }
		}
		if spec.Key != nil {
			call.key = spec.Key(args)
		} else if risk == Writes {
			call.key = string(encode(args))
		}
		return call, nil
	}
	return t
}
