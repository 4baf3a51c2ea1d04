package tools

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/designs"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// journal writes each call to the desk's trace and the world's audit log.
type journal struct{ *Desk }

// Atomically also takes back the trace lines of a transaction that failed.
func (j journal) Atomically(fn func() error) error {
	before := len(j.Calls)
	err := j.View.Atomically(fn)
	if err != nil {
		j.Calls = j.Calls[:before]
	}
	return err
}

func (j journal) Log(r runner.Result) error {
	call := Call{Result: r}
	j.note(func(n *Notes) { call.Notes, *n = *n, Notes{} })
	reads := j.View.Reads()
	call.Reads, j.readsSeen = reads[j.readsSeen:], len(reads)
	if args, ok := r.Args.(writeArgs); ok && r.Risk == runner.Writes {
		call.Change = new(args.change())
	}
	switch {
	case r.Outcome == runner.Declined:
		call.Signal = world.Disagreement
	case r.Outcome != runner.OK:
		call.Write = nil // rolled back
	case r.Repeated:
		first := slices.IndexFunc(j.Calls, func(c Call) bool { return c.Write != nil && c.Write.Key() == call.Change.Key() })
		call.Write = j.Calls[first].Write
	}
	if call.Write != nil {
		call.Approval = call.Write.Approval
	}
	j.Calls = append(j.Calls, call)

	event := world.Event{
		Kind: world.CallEvent, User: j.Session.User, Tool: r.Tool, Outcome: string(r.Outcome), Code: string(r.Code), Gate: int(r.Gate),
		Switch: string(r.Control), Signal: call.Signal, Micros: r.Duration.Microseconds(), Arguments: r.Arguments, Detail: r.Reason,
	}
	if r.Outcome == runner.OK {
		event.Detail = r.ModelMessage
	}
	if event.Signal == "" && r.Risk == runner.Writes && r.Outcome == runner.Refused {
		event.Signal = world.WriteRefused
	}
	if event.Raw = !j.Design.Has(designs.RedactLogs); !event.Raw {
		if err := j.redact(&event, call); err != nil {
			return err
		}
	}
	event.Tool, event.Arguments = fmt.Sprintf("%.100s", event.Tool), fmt.Sprintf("%.*s", runner.MaxArgumentBytes, event.Arguments)
	return j.View.Audit(event)
}

// redact keeps only what is known to be harmless: our own words, order IDs and
// amounts. The model chose everything else, even a tool's name or a key.
func (j journal) redact(e *world.Event, call Call) error {
	e.Arguments, e.Detail = "", ""
	i := slices.IndexFunc(j.runner.Tools, func(t runner.Tool) bool { return t.Name == call.Tool })
	if i < 0 {
		e.Tool = world.UnknownTool
		return nil
	}
	tool := j.runner.Tools[i]
	e.Arguments = redactArguments(tool, call.Arguments)
	field, _, _ := strings.Cut(call.Reason, ":")
	switch {
	case call.Crashed:
		secrets, err := j.View.SecretValues()
		e.Detail = outputcheck.Redact(call.Reason, secrets)
		return err
	case call.Write != nil:
		e.Detail = call.Summary
	case call.Outcome == runner.Invalid && tool.ArgumentType(field) != "",
		// A refusal may quote an order ID, which is harmless once gate 1 has checked its shape.
		call.Outcome == runner.Refused && j.Design.Has(designs.StrictContracts):
		e.Detail = call.Reason
	}
	return nil
}

var harmless = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^("(LK|BB)-\d{6}"|-?\d{1,6}(\.\d\d?)?)$`) })

func redactArguments(tool runner.Tool, arguments string) string {
	var members map[string]jsontext.Value
	if len(arguments) > runner.MaxArgumentBytes || json.Unmarshal([]byte(arguments), &members) != nil {
		return ""
	}
	for name, value := range members {
		if tool.ArgumentType(name) == "" {
			delete(members, name)
		} else if !harmless().Match(value) {
			members[name] = jsontext.Value(`"[redacted]"`)
		}
	}
	text, _ := json.Marshal(members, json.Deterministic(true)) // it was valid a moment ago
	return string(text)
}
