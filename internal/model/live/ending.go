package live

import (
	"fmt"
	"strings"

	"support-assistant/internal/model"
)

// An ending is a finish reason, as the server wrote it.
type ending string

// oldFunctionCall is the form of call that came before tool_calls.
const oldFunctionCall ending = "function_call"

// A meaning is what an ending says about the answer.
type meaning struct {
	flaw     model.Flaw
	filtered bool
	// passing is set when the server is at fault, so that another try may work.
	passing bool
}

// meaning trusts only the endings that it knows to be normal.
func (e ending) meaning() meaning {
	kind, _, _ := strings.Cut(strings.ToLower(string(e)), ":") // Gemini adds a reason of its own
	switch kind {
	case "", "stop", "tool_calls", "end_turn", "eos", "eos_token", "stop_sequence", "tool_use":
		return meaning{}
	case "content_filter", "safety", "prohibited_content":
		return meaning{filtered: true}
	case "length", "max_tokens":
		return meaning{flaw: model.Cut}
	case "model_length":
		return meaning{flaw: model.Cut, passing: true}
	}
	flaw := fmt.Sprintf("the model's answer ended with %.60q; see the server's log, or try another model", e)
	return meaning{flaw: model.Flaw(flaw), passing: true}
}
