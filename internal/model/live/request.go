package live

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/sashabaranov/go-openai"

	"support-assistant/internal/model"
)

// chatRequest puts a conversation into go-openai's types. The model's name and
// settings come later, in mendRequest: go-openai drops a temperature of 0, and
// refuses settings by guessing from the name.
func chatRequest(req model.Request) openai.ChatCompletionRequest {
	var chat openai.ChatCompletionRequest
	for _, m := range req.Messages {
		message := openai.ChatCompletionMessage{Role: string(m.Role), Content: m.Content, ToolCallID: m.ToolCallID}
		for _, call := range m.ToolCalls {
			message.ToolCalls = append(message.ToolCalls, openai.ToolCall{
				ID:       call.ID,
				Type:     openai.ToolTypeFunction,
				Function: openai.FunctionCall{Name: call.Name, Arguments: argumentsForHistory(call.Arguments)},
			})
		}
		chat.Messages = append(chat.Messages, message)
	}
	for _, tool := range req.Tools {
		chat.Tools = append(chat.Tools, openai.Tool{
			Type:     openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: portable(tool.Parameters)},
		})
	}
	return chat
}

var longMaxLength = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`,"maxLength":(\d{5,}|[2-9]\d{3})`) })

// portable rewrites the two things in a schema that llama.cpp cannot turn into
// a grammar. A schema is only a hint: the caller still checks every call in full.
func portable(schema jsontext.Value) jsontext.Value {
	return longMaxLength().ReplaceAll(bytes.ReplaceAll(schema, []byte(`\\d`), []byte(`[0-9]`)), nil)
}

// argumentsForHistory replaces broken arguments, which make llama.cpp fail every
// later request. The gates have judged the original by now.
func argumentsForHistory(arguments string) string {
	if v := jsontext.Value(arguments); v.Kind() != '{' || checkShape(v) != nil || !v.IsValid() {
		return "{}"
	}
	return arguments
}

// A sentRequest is go-openai's request, with room for what it cannot say.
type sentRequest struct {
	Model               string         `json:"model"`
	Messages            []sentMessage  `json:"messages"`
	Tools               jsontext.Value `json:"tools,omitzero"`
	Temperature         *float64       `json:"temperature,omitzero"`
	MaxTokens           int            `json:"max_tokens,omitzero"`
	MaxCompletionTokens int            `json:"max_completion_tokens,omitzero"`
	Seed                *int           `json:"seed,omitzero"`
	ReasoningEffort     string         `json:"reasoning_effort,omitzero"`
	Stream              bool           `json:"stream"`
}

type sentMessage struct {
	Role       string         `json:"role"`
	Content    string         `json:"content"` // also when empty, or DeepSeek refuses
	ToolCalls  []sentCall     `json:"tool_calls,omitempty"`
	ToolCallID string         `json:"tool_call_id,omitzero"`
	Reasoning  jsontext.Value `json:"reasoning_content,omitzero"` // also when empty
	Echo       jsontext.Value `json:",embed"`
}

type sentCall struct {
	ID       string         `json:"id"`
	Type     string         `json:"type"`
	Function jsontext.Value `json:"function"`
	Echo     jsontext.Value `json:",embed"`
}

// mendRequest completes the body that go-openai made from req.
func (c *Client) mendRequest(body io.Reader, req model.Request, q quirks) ([]byte, error) {
	var sent sentRequest
	if err := json.UnmarshalRead(body, &sent); err != nil {
		return nil, err
	}
	sent.Model = c.model
	if !q.has(noTemperature) {
		sent.Temperature = &c.settings.Temperature
	}
	sent.Seed = c.settings.Seed
	sent.ReasoningEffort = c.settings.ReasoningEffort
	if q.has(newLimitField) { // OpenAI refuses both fields together
		sent.MaxCompletionTokens = c.settings.MaxTokens
	} else {
		sent.MaxTokens = c.settings.MaxTokens
	}
	for i, m := range req.Messages {
		if err := sent.Messages[i].mend(m, q); err != nil {
			return nil, err
		}
	}
	return json.Marshal(sent)
}

func (sent *sentMessage) mend(m model.Message, q quirks) error {
	var echo echoFields
	if len(m.Echo) > 0 {
		if err := json.Unmarshal(m.Echo, &echo); err != nil {
			return err
		}
	}
	if q.has(reasoningBack) && m.Role == model.Assistant {
		sent.Reasoning = jsontext.Value(cmp.Or(string(echo.ReasoningContent), `""`))
	}
	echo.ReasoningContent = nil
	sent.Echo = echo.object()
	sent.ToolCallID = q.callID(m.ToolCallID)
	for i, call := range m.ToolCalls {
		sent.ToolCalls[i].ID, sent.ToolCalls[i].Echo = q.callID(call.ID), call.Echo
	}
	return nil
}

// callID gives a call and its answer the same new ID, for a server that refuses the ones that its own front end made.
func (q quirks) callID(id string) string {
	if id == "" || !q.has(shortCallIDs) {
		return id
	}
	return shortID(id)
}
