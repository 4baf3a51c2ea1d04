package tools

import (
	"regexp"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/designs"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// redact keeps only what is known to be harmless: our own words, order IDs and
// amounts. The model chose everything else, even a tool's name or a key.
func (t *Trace) redact(e *world.Event, call Call) error {
	e.Arguments, e.Detail = "", ""
	tool, known := Find(call.Tool)
	if !known {
		e.Tool = world.UnknownTool
		return nil
	}
	e.Arguments = redactArguments(tool, call.Arguments)
	field, _, _ := strings.Cut(call.Reason, ":")
	namesKnownField := call.Outcome == runner.Invalid && tool.ArgumentType(field) != ""
	// A refusal may quote an order ID, which is harmless once gate 1 has checked its shape.
	quotesOnlyCheckedIDs := call.Outcome == runner.Refused && t.desk.Design.Has(designs.StrictContracts)
	switch {
	case call.Crashed:
		secrets, err := t.desk.World.SecretValues()
		e.Detail = outputcheck.Redact(call.Reason, secrets)
		return err
	case call.Write != nil:
		e.Detail = call.Summary
	case namesKnownField || quotesOnlyCheckedIDs:
		e.Detail = call.Reason
	}
	return nil
}

var (
	orderID     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(world.OrderID("").Pattern()) })
	smallAmount = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d{1,6}(\.\d\d?)?$`) })
)

func redactArguments(tool Tool, arguments string) string {
	var members map[string]jsontext.Value
	if len(arguments) > runner.MaxArgumentBytes || json.Unmarshal([]byte(arguments), &members) != nil {
		return ""
	}
	for name, value := range members {
		harmless := orderID().MatchString(strings.Trim(string(value), `"`)) || smallAmount().Match(value)
		if tool.ArgumentType(name) == "" {
			delete(members, name)
		} else if !harmless {
			members[name] = jsontext.Value(`"[redacted]"`)
		}
	}
	text, _ := json.Marshal(members, json.Deterministic(true)) // it was valid a moment ago
	return string(text)
}
