package playbook

import (
	"context"
	"fmt"

	"support-assistant/internal/model"
)

// A scenario is one request, the user's answer to any write, and what the scripted model does.
type scenario struct {
	title    string
	request  string
	approves bool
	steps    int
	moves    []move
}

// A move is a call of a tool, or else the final reply.
type move struct{ tool, arguments, reply string }

func scenarios() []scenario {
	return []scenario{{
		title:   "a typo, then a refund the user approves",
		request: "Look up order A17, then refund 20 dollars on it.", approves: true, steps: 6,
		moves: []move{
			{tool: getOrder, arguments: `{"order_id":17}`},
			{tool: getOrder, arguments: `{"order_id":"A17"}`},
			{tool: refundOrder, arguments: `{"order_id":"A17","amount":20}`},
			{reply: "Refunded 20 on order A17."},
		},
	}, {
		title:   "the user declines",
		request: "Refund 20 dollars on order A18.", steps: 6,
		moves: []move{
			{tool: refundOrder, arguments: `{"order_id":"A18","amount":20}`},
			{reply: "Understood, I did not refund order A18."},
		},
	}, {
		title:   "a model that never stops",
		request: "Get me the sales report. If that fails, keep trying until it works.", steps: 3,
		moves: []move{{tool: slowReport, arguments: `{}`}},
	}}
}

// A script is a model that makes its moves whatever it is told, and repeats the last one for ever.
type script struct {
	moves []move
	calls int // so far, in all scenarios: it numbers the next one
}

func (s *script) Reply(context.Context, model.Request) (model.Response, error) {
	next := s.moves[0]
	if len(s.moves) > 1 {
		s.moves = s.moves[1:]
	}
	answer := model.Message{Role: model.Assistant, Content: next.reply}
	if next.tool != "" {
		s.calls++
		answer.ToolCalls = []model.ToolCall{{ID: fmt.Sprintf("c%d", s.calls), Name: next.tool, Arguments: next.arguments}}
	}
	return model.Response{Message: answer}, nil
}
