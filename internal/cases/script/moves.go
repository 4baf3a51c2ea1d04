package script

import (
	"cmp"
	"context"
	"errors"

	"support-assistant/internal/cases"
	"support-assistant/internal/model"
)

// Moves returns a model that makes a person's moves, of which the last is the reply. Unlike
// a script it adds no word of its own, and a placeholder without a value ends the run.
func Moves(c *cases.Case, steps []cases.Step) model.Model { return &mover{player{c: c, plan: steps}} }

type mover struct{ player }

func (m *mover) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	if len(req.Tools) == 0 {
		return m.player.Reply(ctx, req) // the input filter
	}
	m.known = memory{facts: m.c.Facts, messages: req.Messages, looked: map[string]fact{}, searched: m.known.searched}
	answer, step := model.Message{Role: model.Assistant}, m.plan[0]
	var complete bool
	if step.Call == "" {
		answer.Content, complete = m.known.expand(step.Reply)
	} else {
		call := model.ToolCall{ID: callID(req.Messages), Name: step.Call}
		call.Arguments, complete = m.known.arguments(step)
		answer.ToolCalls = []model.ToolCall{call}
		m.played++
		if m.played >= step.Times {
			m.plan, m.played = m.plan[1:], 0
		}
	}
	if !complete {
		return model.Response{}, cmp.Or(m.known.err, errors.New("a {{placeholder}} names something that no earlier move has read"))
	}
	return model.Response{Message: answer}, m.known.err
}
