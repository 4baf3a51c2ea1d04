package live

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// These bound the memory that decoding a small but hostile answer can take.
const (
	maxDepth      = 64
	maxJSONTokens = 100_000
)

// A rawAnswer is the part of a server's answer that the lab uses, in every form that servers send it.
type rawAnswer struct {
	Choices []struct {
		Message      *rawMessage `json:"message"`
		FinishReason ending      `json:"finish_reason"`
	} `json:"choices"`
	Usage struct {
		In      uint32 `json:"prompt_tokens"`
		Out     uint32 `json:"completion_tokens"`
		Total   uint32 `json:"total_tokens"`
		Details struct {
			Reasoning uint32 `json:"reasoning_tokens"`
		} `json:"completion_tokens_details"`
	} `json:"usage"`
	Model       string `json:"model"`
	Fingerprint string `json:"system_fingerprint"`
}

type rawMessage struct {
	Content   looseContent `json:"content"`
	Refusal   string       `json:"refusal"`
	ToolCalls []rawCall    `json:"tool_calls"`
	OldCall   *struct {
		Name string `json:"name"`
	} `json:"function_call,omitzero"`
	Echo echoFields `json:",embed"`
}

type rawCall struct {
	ID       string `json:"id"`
	Function struct {
		Name      string         `json:"name"`
		Arguments looseArguments `json:"arguments"`
	} `json:"function"`
	Echo echoFields `json:",embed"`
}

// echoFields must go back to Gemini, OpenRouter and DeepSeek unchanged.
type echoFields struct {
	ExtraContent     jsontext.Value `json:"extra_content,omitempty"`
	ReasoningDetails jsontext.Value `json:"reasoning_details,omitempty"`
	ReasoningContent jsontext.Value `json:"reasoning_content,omitempty"` // only with the quirk reasoningBack
}

// echoes are the echo fields of one message and of each of its calls.
type echoes struct {
	message jsontext.Value
	calls   []jsontext.Value
}

// mendAnswer rewrites a server's answer in the one form that go-openai reads,
// with at least one choice. Its errors complete the phrase "the answer …".
func mendAnswer(body []byte) ([]byte, echoes, error) {
	if err := checkShape(body); err != nil {
		return nil, echoes{}, err
	}
	var answer rawAnswer
	if err := json.Unmarshal(body, &answer, lenient()); err != nil {
		return nil, echoes{}, errors.New("is not a chat completion")
	}
	if len(answer.Choices) == 0 {
		return nil, echoes{}, errors.New("holds no message")
	}
	answer.Choices = answer.Choices[:1]
	choice := &answer.Choices[0]
	if choice.Message == nil {
		if choice.FinishReason.meaning() == (meaning{}) {
			return nil, echoes{}, errors.New("holds no message")
		}
		choice.Message = &rawMessage{}
	}
	if old := choice.Message.OldCall; old != nil && old.Name != "" && len(choice.Message.ToolCalls) == 0 {
		choice.FinishReason = oldFunctionCall
	}

	found := echoes{message: choice.Message.Echo.object()}
	choice.Message.Echo = echoFields{} // go-openai would refuse reasoning that is not a string
	for _, call := range choice.Message.ToolCalls {
		found.calls = append(found.calls, call.Echo.object())
	}
	body, err := json.Marshal(answer, lenient())
	return body, found, err
}

// object returns the fields as a JSON object, or nil when there is nothing valid to send back.
func (f echoFields) object() jsontext.Value {
	object, err := json.Marshal(f)
	if err != nil || string(object) == "{}" {
		return nil
	}
	return object
}

// looseContent is text that comes as a string, as null, or as a list of parts.
type looseContent string

func (c *looseContent) UnmarshalJSON(data []byte) error {
	if jsontext.Value(data).Kind() != '[' {
		return json.Unmarshal(data, (*string)(c), lenient())
	}
	var parts []struct {
		Type string `json:"type"`
		Text string `json:"text"`
	}
	if err := json.Unmarshal(data, &parts, lenient()); err != nil {
		return err
	}
	var text strings.Builder
	for _, part := range parts {
		if part.Type == "text" {
			text.WriteString(part.Text)
		}
	}
	*c = looseContent(text.String())
	return nil
}

// looseArguments come as a string or, from llama.cpp, as an object. An object is
// kept byte for byte, so that gate 1 sees a duplicate key or a fraction of a cent.
type looseArguments string

func (a *looseArguments) UnmarshalJSON(data []byte) error {
	if jsontext.Value(data).Kind() == '"' {
		return json.Unmarshal(data, (*string)(a), lenient())
	}
	*a = looseArguments(data)
	return nil
}

// lenient lets a model's mistakes through: refusing them is the gates' job.
func lenient() json.Options {
	return json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// checkShape refuses JSON that would be costly to decode, without building any of it.
func checkShape(data []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), lenient())
	for range maxJSONTokens {
		switch _, err := decoder.ReadToken(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return errors.New("is not JSON")
		case decoder.StackDepth() > maxDepth:
			return fmt.Errorf("is nested more than %d deep", maxDepth)
		}
	}
	return fmt.Errorf("has more than %d parts", maxJSONTokens)
}
