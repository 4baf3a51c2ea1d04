package runner

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"
)

// Schema returns the JSON Schema of the tool's arguments, with the limits that gate 1 enforces.
func (t Tool) Schema() jsontext.Value { return t.contract.schema() }

// ArgumentNames lists the tool's arguments.
func (t Tool) ArgumentNames() (names []string) {
	for _, f := range t.contract.fields {
		names = append(names, f.name)
	}
	return names
}

// ArgumentType returns the JSON type of one argument, or "" if the tool has none of that name.
func (t Tool) ArgumentType(name string) string {
	for _, f := range t.contract.fields {
		if f.name == name {
			return f.kind
		}
	}
	return ""
}

func schemaOf(t reflect.Type, fields []field) jsontext.Value {
	schema, err := jsonschema.ForType(t, nil)
	if err != nil {
		panic(err)
	}
	for i, f := range fields {
		property := schema.Properties[f.name]
		// A type with its own decoding need not be written the way it is held: cents arrive as dollars.
		if reflect.PointerTo(t.Field(i).Type).Implements(reflect.TypeFor[json.Unmarshaler]()) {
			property.Type = f.kind
		}
		if f.pattern != nil {
			property.Pattern = f.pattern.String()
		}
		for limit := range strings.SplitSeq(f.limits, ",") {
			name, value, _ := strings.Cut(limit, "=")
			n, _ := strconv.ParseFloat(value, 64)
			switch f.limitName(name) {
			case "min":
				property.MinLength = new(int(n))
			case "max":
				property.MaxLength = new(int(n))
			case "gt":
				property.ExclusiveMinimum = &n
			case "gte":
				property.Minimum = &n
			case "lte":
				property.Maximum = &n
			}
		}
	}
	text, err := schema.MarshalJSON()
	if err != nil {
		panic(err)
	}
	return text
}
