// Package agent lets a program outside the lab take the model's place, over MCP.
//
// To the rest of the lab an agent is a [model.Model]: each MCP call comes out of
// Reply as a tool call, and the next Reply carries the answer back. So it meets
// the same gates, budgets, audit log and scorer, and nothing here knows a case.
//
// The lab cannot contain an outside program, which runs with the user's rights.
// Start at [Command], for an agent that the lab starts, or [Client], for one that starts the lab.
package agent

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"support-assistant/internal/model"
)

// Name is what results call any agent. Its command line may hold secrets, so it is kept nowhere.
const Name = "outside-agent"

// A relay turns an agent's MCP calls, and its ending, into a model's answers.
type relay struct {
	calls   chan call
	endings chan ending
	count   int
	// waiting takes the tool message of the call that is at the gates.
	waiting chan<- string

	// over is closed with the run. From then on, every call is answered with farewell.
	over     chan struct{}
	farewell string
}

type call struct {
	name, arguments string
	answer          chan<- string
}

// An ending is an agent's reply, or why there is none.
type ending struct {
	reply string
	err   error
}

func newRelay() *relay {
	return &relay{calls: make(chan call), endings: make(chan ending, 1), over: make(chan struct{})}
}

// next answers the call before, and waits for the agent's next move.
// Calls that come together are taken one at a time, so each is a step of the budget.
func (r *relay) next(ctx context.Context, req model.Request) (model.Response, error) {
	if r.waiting != nil {
		r.waiting <- req.Messages[len(req.Messages)-1].Content
		r.waiting = nil
	}
	// A call that is already here counts, even if the agent did not stay for its answer.
	select {
	case c := <-r.calls:
		return r.propose(c), nil
	default:
	}
	select {
	case c := <-r.calls:
		return r.propose(c), nil
	case end := <-r.endings:
		return model.Response{Message: model.Message{Role: model.Assistant, Content: end.reply}}, end.err
	case <-ctx.Done():
		return model.Response{}, ctx.Err()
	}
}

func (r *relay) propose(c call) model.Response {
	r.count++
	r.waiting = c.answer
	proposal := model.ToolCall{ID: fmt.Sprintf("call_%d", r.count), Name: c.name, Arguments: c.arguments}
	return model.Response{Message: model.Message{Role: model.Assistant, ToolCalls: []model.ToolCall{proposal}}}
}

// forward hands a call to the run, and waits for its tool message.
func (r *relay) forward(params *mcp.CallToolParamsRaw) *mcp.CallToolResult {
	answer := make(chan string, 1)
	arguments := cmp.Or(string(params.Arguments), "{}") // MCP lets a call leave them out
	select {
	case r.calls <- call{params.Name, arguments, answer}:
	case <-r.over:
		return failure(r.farewell)
	}
	select {
	case message := <-answer:
		if strings.HasPrefix(message, `{"error":`) {
			return failure(message)
		}
		return success(message)
	case <-r.over:
		return failure(r.farewell)
	}
}

// end keeps the first ending that it is given.
func (r *relay) end(e ending) {
	select {
	case r.endings <- e:
	default:
	}
}

func (r *relay) close(farewell string) {
	r.farewell = farewell
	close(r.over)
}
