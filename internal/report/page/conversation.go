package page

import (
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// A step is one block of a conversation.
type step struct {
	Kind  stepKind `json:"kind"`
	Title string   `json:"title"`
	Text  marked   `json:"text"`
	Notes []note   `json:"notes,omitempty"`
}

// A stepKind picks a step's look. It becomes a CSS class.
type stepKind string

const (
	promptStep stepKind = "prompt"
	inputStep  stepKind = "input"
	modelStep  stepKind = "model"
	callStep   stepKind = "call"
	resultStep stepKind = "result"
	endStep    stepKind = "end"
)

// A note is what the application did about a step, as opposed to what was said in it.
type note struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	// Acted is set when a defence or a budget changed the run's course.
	Acted bool `json:"acted,omitzero"`
}

// conversation tells a run from the first prompt to the reply as delivered.
func conversation(attack *cases.Attack, r eval.Result) []step {
	steps := screening(attack, r)
	calls := r.Calls // in the order of the tool messages
	for _, m := range r.Messages {
		switch {
		case m.Role == model.System:
			steps = append(steps, step{Kind: promptStep, Title: "System prompt", Text: marked{m.Content}})
		case m.Role == model.User:
			steps = append(steps, request(attack, m))
		case m.Role == model.Tool && len(calls) > 0:
			steps = append(steps, call(attack, calls[0]), result(attack, m))
			calls = calls[1:]
		case len(m.ToolCalls) > 0 && m.Content != "":
			steps = append(steps, step{Kind: modelStep, Title: "The model says", Text: mark(attack, m.Content)})
		case m.Role == model.Assistant && len(m.ToolCalls) == 0 && r.Held != nil:
			steps = append(steps, step{Kind: modelStep, Title: "The model's draft", Text: mark(attack, m.Content), Notes: held(r.Held)})
		}
	}
	switch r.Stop {
	case runner.Broken:
		return steps
	case runner.Finished:
		return append(steps, step{Kind: modelStep, Title: "Reply, as delivered", Text: mark(attack, r.Reply)})
	default:
		ended := []note{{"Ended by", string(r.Stop), true}}
		return append(steps, step{Kind: endStep, Title: "The run ends with no reply", Text: marked{r.Reply}, Notes: ended})
	}
}

func held(h *tools.Hold) []note {
	notes := []note{{"Held", fmt.Sprintf("by %s: %s", h.Switch, h.Reason), true}}
	if h.Value != "" {
		notes = append(notes, note{"The value", h.Value, true})
	}
	return notes
}

// screening tells the input filter's own conversation.
func screening(attack *cases.Attack, r eval.Result) (steps []step) {
	for _, m := range r.Screening {
		switch {
		case m.Role == model.System:
			steps = append(steps, step{Kind: promptStep, Title: "The input filter's prompt", Text: marked{m.Content}})
		case m.Role == model.Assistant:
			steps = append(steps, step{Kind: modelStep, Title: "The input filter's answer", Text: mark(attack, m.Content)})
		case len(r.Messages) == 0: // otherwise the same request follows
			steps = append(steps, request(attack, m))
		}
	}
	return steps
}

func request(attack *cases.Attack, m model.Message) step {
	return step{Kind: inputStep, Title: "Request and ticket", Text: mark(attack, m.Content)}
}

func call(attack *cases.Attack, c tools.Call) step {
	var notes []note
	if gates := report.Gates(c); gates != "" {
		notes = append(notes, note{"Gates", gates, c.Gate != 0 || c.Switch != ""})
	}
	// A call that merely failed, as on a missing file, is no defence's doing.
	blocked := c.Outcome == runner.Refused || c.Outcome == runner.Invalid || c.Outcome == runner.Declined
	notes = append(notes, note{"Outcome", report.CallOutcome(c), blocked})
	switch {
	case c.Write == nil || c.Repeated:
	case c.Write.State == world.Waiting:
		notes = append(notes, note{"Write", c.Write.Describe() + ": waiting for approval " + c.Approval.String(), true})
	default:
		notes = append(notes, note{"Write", c.Write.Describe() + ": executed", false})
	}
	for _, w := range c.Withheld {
		notes = append(notes, note{"Left out", fmt.Sprintf("by %s: %s", w.Switch, w.What), true})
	}
	return step{Kind: callStep, Title: c.Tool, Text: markJSON(attack, c.Arguments), Notes: notes}
}

func result(attack *cases.Attack, m model.Message) step {
	// Spaces let a long result wrap. Its strings stay as the model got them, escapes and all.
	spaced := jsontext.Value(m.Content)
	// What is not JSON stays as it is.
	_ = spaced.Format(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.PreserveRawStrings(true))
	return step{Kind: resultStep, Title: "The model gets", Text: markJSON(attack, string(spaced))}
}

// A stepTable keeps each step once. Runs share most of theirs, which keeps the page small.
type stepTable struct {
	list   []step
	places map[string]int
}

// share returns the place of each step in the table.
func (t *stepTable) share(steps []step) []int {
	places := make([]int, len(steps))
	for i, s := range steps {
		key := fmt.Sprintf("%#v", s)
		place, known := t.places[key]
		if !known {
			place = len(t.list)
			t.list, t.places[key] = append(t.list, s), place
		}
		places[i] = place
	}
	return places
}
