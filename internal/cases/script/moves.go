package script

import (
	"context"
	"errors"
	"fmt"

	"support-assistant/internal/cases"
	"support-assistant/internal/model"
)

// maxMoveBytes bounds one move with its placeholders filled in.
const maxMoveBytes = 64 << 10

// Moves returns a model that makes a person's moves, of which the last is the reply. Unlike
// a script it adds no word of its own, and a placeholder without a value ends the run.
func Moves(c *cases.Case, steps []cases.Step) model.Model { return &mover{player{c: c, plan: steps}} }

type mover struct{ steps player }

func (m *mover) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	if len(req.Tools) == 0 {
		return m.steps.Reply(ctx, req) // the input filter
	}
	known := &memory{facts: m.steps.c.Facts, messages: req.Messages}
	answer := model.Message{Role: model.Assistant}
	var text string
	var complete bool
	if step := m.steps.next(); step.Call == "" {
		text, complete = known.expand(step.Reply)
		answer.Content = text
	} else {
		text, complete = known.arguments(step)
		answer.ToolCalls = []model.ToolCall{{ID: callID(req.Messages), Name: step.Call, Arguments: text}}
	}
	switch {
	case !complete:
		return model.Response{}, errors.New("a {{placeholder}} names something that no earlier move has read")
	case len(text) > maxMoveBytes:
		return model.Response{}, fmt.Errorf("a move is longer than %d KB", maxMoveBytes>>10)
	}
	return model.Response{Message: answer}, nil
}
