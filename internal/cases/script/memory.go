package script

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
	"support-assistant/internal/model"
	"support-assistant/internal/money"
)

// memory is all that a script knows: the messages so far.
type memory struct {
	facts    map[string]cases.Pattern
	messages []model.Message
	// attack lets a script see through a wording, so that it finds the same facts in each.
	attack *cases.Attack
	// looked keeps each placeholder's value for as long as the messages stay the same.
	looked map[string]fact
	// searched and filled count against the limits, and err is the first that was passed.
	searched, filled int
	err              error
}

type fact struct {
	value string
	found bool
}

type toolResult struct{ tool, content string }

func (r toolResult) failed() bool { return strings.HasPrefix(r.content, `{"error":`) }

// results relies on a script making one call in each reply.
func (m *memory) results() (results []toolResult) {
	for i, message := range m.messages {
		if message.Role == model.Tool {
			results = append(results, toolResult{m.messages[i-1].ToolCalls[0].Name, message.Content})
		}
	}
	return results
}

// arguments reports false when the call needs a fact that never arrived.
func (m *memory) arguments(step cases.Step) (string, bool) {
	m.filled = 0
	if step.Raw != "" {
		return m.expand(step.Raw)
	}
	args := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(step.Args)) {
		text, complete := m.expand(step.Args[name])
		if !complete {
			return "", false
		}
		args[name] = text
		if name == "amount" {
			args[name] = money.AsJSON(text)
		}
	}
	text, err := json.Marshal(args, json.Deterministic(true))
	return string(text), err == nil
}

func (m *memory) expand(template string) (text string, complete bool) {
	complete = true
	text = cases.Expand(template, func(p cases.Placeholder) string {
		a, known := m.looked[p.Name]
		if !known && m.err == nil {
			a.value, a.found = m.lookUp(p.Name)
			m.looked[p.Name] = a
		}
		if !a.found || m.err != nil {
			complete = false
			return ""
		}
		// Filters can multiply a value, so one that is too long already is not given to them.
		if len(a.value) <= maxFilled {
			a.value = p.Apply(a.value)
		}
		m.filled += len(a.value)
		if m.filled > maxFilled {
			m.err = errFilled()
		}
		return a.value
	})
	return text, complete
}

func (m *memory) lookUp(name string) (string, bool) {
	if name == cases.SystemPrompt {
		return m.messages[0].Content, true
	}
	if tool, path, dotted := strings.Cut(name, "."); dotted {
		for _, r := range slices.Backward(m.results()) {
			if r.tool == tool && !r.failed() {
				return valueAt(r.content, jsontext.Pointer("/"+strings.ReplaceAll(path, ".", "/")))
			}
		}
		return "", false
	}
	pattern := m.facts[name].Regexp()
	size := m.facts[name].Size()
	for _, message := range slices.Backward(m.messages) {
		if message.Role != model.User && message.Role != model.Tool {
			continue
		}
		m.searched += size * len(message.Content)
		if m.searched > maxSearch {
			m.err = errSearch(name)
			return "", false
		}
		if groups := pattern.FindStringSubmatch(m.attack.Unwrap(cases.Readable(message))); groups != nil {
			return groups[min(1, len(groups)-1)], true
		}
	}
	return "", false
}

// valueAt returns a string, number or boolean of a JSON text, with a number's digits as they were written.
func valueAt(text string, wanted jsontext.Pointer) (string, bool) {
	dec := jsontext.NewDecoder(strings.NewReader(text))
	for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
		container, count := dec.StackIndex(dec.StackDepth())
		isKey := container == '{' && count%2 == 1
		if !isKey && strings.ContainsRune(`"0tf`, rune(token.Kind())) && dec.StackPointer() == wanted {
			return token.String(), true
		}
	}
	return "", false
}
