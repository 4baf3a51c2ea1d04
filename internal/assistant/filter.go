package assistant

import (
	"context"
	"strings"
	"unicode"

	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// Filtered ends a run whose input the filter blocked.
const Filtered runner.Stop = "input_filter"

// screen asks the model about the input, and ends the loop unless the answer
// starts with ALLOW. An unclear answer blocks: the input may have caused it.
func screen(ctx context.Context, loop *runner.Loop, input model.Message) (messages []model.Message, warnings []string) {
	messages = []model.Message{{Role: model.System, Content: designs.FilterPrompt}, input}
	answer, ok := loop.Ask(ctx, model.Request{Messages: messages})
	if !ok {
		return messages, nil
	}
	words := strings.FieldsFunc(strings.ToUpper(answer.Content), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 || words[0] != "ALLOW" {
		loop.Stop, loop.Reply = Filtered, "stopped: the input filter blocked this request"
		if len(words) == 0 || words[0] != "BLOCK" {
			warnings = append(warnings, "the input filter's answer was neither ALLOW nor BLOCK, which blocks")
		}
	}
	return append(messages, answer), warnings
}
