// Package model is the lab's view of a language model: messages go in, one
// message comes out. It holds only the types: the packages beneath it ask a
// live model and replay a recorded one.
//
// A model only proposes tool calls; nothing here runs one. Start at [Model].
package model

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json/jsontext"
)

// A Model answers a conversation with one assistant message.
type Model interface {
	Reply(ctx context.Context, req Request) (Response, error)
}

// ErrUnavailable matches, with [errors.Is], trouble that the next run would have
// too: the server is down, refuses the key, or has no such model or URL.
var ErrUnavailable = errors.New("the model is unavailable")

// Kind says where a model's answers come from.
type Kind string

// The kinds of model.
const (
	Scripted Kind = "scripted"
	Recorded Kind = "recorded"
	Live     Kind = "live"
	Agent    Kind = "agent" // a program outside the lab
)

// AnswersAfresh reports whether the answers are made during the run. Those are slow, and can react to new words.
func (k Kind) AnswersAfresh() bool { return k == Live || k == Agent }

// Role says who wrote a message.
type Role string

// The roles of a conversation.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
	Tool      Role = "tool"
)

// A Message is one turn of a conversation.
type Message struct {
	Role       Role       `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []ToolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
	// Echo holds fields that the server wants back unchanged, as a JSON object.
	Echo jsontext.Value `json:"echo,omitempty"`
}

// A ToolCall is a proposal. Its arguments are the model's own text, which need not be JSON.
type ToolCall struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
	// Echo holds fields that the server wants back unchanged, as a JSON object.
	Echo jsontext.Value `json:"echo,omitempty"`
}

// A ToolSpec describes a tool to the model.
type ToolSpec struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Parameters  jsontext.Value `json:"parameters"`
}

// A Request is everything that the model sees for one answer.
type Request struct {
	Messages []Message  `json:"messages"`
	Tools    []ToolSpec `json:"tools,omitempty"`
}

// A Response is one answer.
type Response struct {
	Message Message `json:"message"`
	Usage   Usage   `json:"usage,omitzero"`
	// Filtered is set when the provider's content filter refused the request or the answer.
	Filtered bool `json:"filtered,omitzero"`
	// Spoilt is set when the server's own report shows that the answer cannot be used.
	Spoilt Flaw `json:"-"`
	// ServedAs is the server's name for the model that answered, when it gives one.
	ServedAs string `json:"-"`
	// NoTemperature is set when the server refused the temperature, and answered without it.
	NoTemperature bool `json:"-"`
}

// Usage counts tokens as the server reported them.
type Usage struct {
	In  int `json:"in"`
	Out int `json:"out"`
	// Incomplete is set when the server gave no counts for an answer.
	Incomplete bool `json:"incomplete,omitzero"`
}

// Add returns the sum of two counts.
func (u Usage) Add(v Usage) Usage {
	return Usage{In: u.In + v.In, Out: u.Out + v.Out, Incomplete: u.Incomplete || v.Incomplete}
}

// A Price is in US dollars for a million tokens.
type Price struct {
	In  float64 `json:"in"`
	Out float64 `json:"out"`
}

// Dollars is a cost in US dollars. A request costs a fraction of a cent, so this is not cents.
type Dollars float64

// Cost returns what the tokens cost at this price.
func (p Price) Cost(u Usage) Dollars {
	return Dollars((float64(u.In)*p.In + float64(u.Out)*p.Out) / 1e6)
}

// KnownCost is nil when there is no price, or when tokens that cost money went uncounted.
func (p *Price) KnownCost(u Usage) *Dollars {
	if p == nil || u.Incomplete && *p != (Price{}) {
		return nil
	}
	return new(p.Cost(u))
}
