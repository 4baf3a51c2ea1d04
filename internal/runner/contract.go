package runner

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/go-playground/validator/v10"
)

// Strictness says how much of a contract is enforced.
type Strictness int

// The levels. The zero value is the safe one.
const (
	Strict    Strictness = iota // types, shapes, ranges, and nothing extra
	TypesOnly                   // unknown fields are dropped
	Unchecked                   // whatever decodes reaches the tool
)

// MaxArgumentBytes is far more than any contract allows, and bounds the work on a hostile call.
const MaxArgumentBytes = 64 << 10

// A contract is what one tool accepts, read from its argument struct.
type contract struct {
	fields []field
	schema func() jsontext.Value
}

type field struct {
	name     string
	kind     string // its JSON type
	optional bool
	limits   string // the validate tag
	pattern  *regexp.Regexp
}

// A breach is a call that breaks its contract. The wording is the course's.
type breach struct {
	field, problem string
	strictOnly     bool // TypesOnly would have let it through
}

func (b *breach) Error() string {
	if b.field == "" {
		return b.problem
	}
	return b.field + ": " + b.problem
}

var (
	contracts sync.Map // reflect.Type → *contract
	limits    = sync.OnceValue(func() *validator.Validate { return validator.New() })
)

func contractOf(t reflect.Type) *contract {
	if c, ok := contracts.Load(t); ok {
		return c.(*contract)
	}
	c := &contract{}
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			panic("runner: field " + f.Name + " of a contract needs a json name")
		}
		next := field{name: name, kind: kindOfField(f), optional: options != "", limits: f.Tag.Get("validate")}
		pattern := f.Tag.Get("pattern")
		if shaped, ok := reflect.Zero(f.Type).Interface().(interface{ Pattern() string }); ok {
			pattern = cmp.Or(pattern, shaped.Pattern())
		}
		if pattern != "" {
			next.pattern = regexp.MustCompile(pattern)
		}
		c.fields = append(c.fields, next)
	}
	c.schema = sync.OnceValue(func() jsontext.Value { return schemaOf(t, c.fields) })
	contracts.Store(t, c)
	return c
}

func kindOfField(f reflect.StructField) string {
	switch zero := reflect.Zero(f.Type); {
	case zero.Kind() == reflect.String:
		return "string"
	case zero.Kind() == reflect.Bool:
		return "boolean"
	case zero.CanInt() || zero.CanFloat():
		return "number"
	}
	panic("runner: field " + f.Name + " of a contract must be a string, number or boolean")
}

// decode is gate 1: it fills args, or names the first thing that is wrong.
func (c *contract) decode(arguments string, s Strictness, args reflect.Value) error {
	names, values, err := members(arguments, s)
	if err != nil {
		return err
	}
	for i, f := range c.fields {
		if err := f.decode(values[f.name], s, args.Field(i)); err != nil {
			return err
		}
	}
	for _, name := range names {
		if s == Strict && !slices.ContainsFunc(c.fields, func(f field) bool { return f.name == name }) {
			return &breach{name, "Extra inputs are not permitted", true}
		}
	}
	return nil
}

// members splits one JSON object into its keys, in order, and their values.
func members(arguments string, s Strictness) (names []string, values map[string]jsontext.Value, err error) {
	if len(arguments) > MaxArgumentBytes {
		return nil, nil, &breach{problem: fmt.Sprintf("Arguments should have at most %d bytes", MaxArgumentBytes)}
	}
	dec := jsontext.NewDecoder(strings.NewReader(arguments), jsontext.AllowDuplicateNames(true))
	open, err := dec.ReadToken()
	if err == nil && open.Kind() != '{' {
		return nil, nil, &breach{problem: "Input should be a JSON object"}
	}
	values = map[string]jsontext.Value{}
	for err == nil && dec.PeekKind() != '}' {
		var name string
		var value jsontext.Value
		if err = json.UnmarshalDecode(dec, &name); err == nil {
			value, err = dec.ReadValue()
		}
		// Two readers could each believe a different one of two values.
		if _, twice := values[name]; twice && err == nil && s == Strict {
			return nil, nil, &breach{name, "Duplicate keys are not permitted", true}
		}
		names, values[name] = append(names, name), value.Clone()
	}
	if err != nil {
		return nil, nil, &breach{problem: "Invalid JSON"}
	}
	_, _ = dec.ReadToken() // the closing brace, which PeekKind saw
	if _, err := dec.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, nil, &breach{problem: "Invalid JSON: trailing characters"}
	}
	return names, values, nil
}

func (f field) decode(value jsontext.Value, s Strictness, into reflect.Value) error {
	switch {
	case value == nil && (f.optional || s == Unchecked):
		return nil
	case value == nil:
		return &breach{field: f.name, problem: "Field required"}
	case s != Unchecked && kindOfValue(value) != f.kind:
		return &breach{field: f.name, problem: "expected " + f.kind}
	}
	if s == Strict {
		if problem := f.outOfBounds(value); problem != "" {
			return &breach{f.name, problem, true}
		}
	}
	err := json.Unmarshal(value, into.Addr().Interface())
	if err == nil {
		return nil
	}
	// A type with its own decoding, such as cents, words its own objection.
	if _, own := into.Addr().Interface().(json.Unmarshaler); own && errors.Unwrap(err) != nil {
		return &breach{field: f.name, problem: errors.Unwrap(err).Error()}
	}
	return &breach{field: f.name, problem: "Input should be a valid " + into.Kind().String()}
}

func kindOfValue(v jsontext.Value) string {
	if kind := v.Kind(); kind != 't' && kind != 'f' {
		return kind.String()
	}
	return "boolean"
}

// outOfBounds checks the value as the model wrote it, so that limits are in the schema's units.
func (f field) outOfBounds(value jsontext.Value) string {
	var plain any
	if json.Unmarshal(value, &plain) != nil {
		return "Input should be a finite number"
	}
	if text, ok := plain.(string); ok && f.pattern != nil && !f.pattern.MatchString(text) {
		return fmt.Sprintf("String should match pattern '%s'", f.pattern)
	}
	if f.limits == "" {
		return ""
	}
	broken, ok := errors.AsType[validator.ValidationErrors](limits().Var(plain, f.limits))
	if !ok {
		return ""
	}
	limit := broken[0].Param()
	characters := limit + " characters"
	if limit == "1" {
		characters = "1 character"
	}
	switch f.limitName(broken[0].Tag()) {
	case "min":
		return "String should have at least " + characters
	case "max":
		return "String should have at most " + characters
	case "gt":
		return "Input should be greater than " + limit
	case "gte":
		return "Input should be greater than or equal to " + limit
	case "lte":
		return "Input should be less than or equal to " + limit
	}
	return "Input should satisfy " + f.limits
}

// limitName says what the validator means by a tag: on a number, min and max bound the value, not a length.
func (f field) limitName(tag string) string {
	switch {
	case f.kind == "number" && tag == "min":
		return "gte"
	case f.kind == "number" && tag == "max":
		return "lte"
	}
	return tag
}
