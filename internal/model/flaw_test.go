package model

import (
	"errors"
	"testing"
)

func TestFlaws(t *testing.T) {
	req := Request{Tools: []ToolSpec{{Name: "get_order"}}}
	const call = `{"name": "get_order", "arguments": {"order_id": "LK-581106"}}`
	for text, want := range map[string]error{
		"":       Empty,
		" \n\t ": Empty,

		call:                           CallAsText,
		"[" + call + ", " + call + "]": CallAsText,
		"```json\n" + call + "\n```":   CallAsText,
		"`" + call + "`":               CallAsText,
		"<tool_call>\n" + call + "\n</tool_call>":                             CallAsText,
		"<tool_call>" + call:                                                  CallAsText,
		"<tool_call>":                                                         CallAsText,
		"[TOOL_CALLS][" + call + "]":                                          CallAsText,
		"<|python_tag|>" + call:                                               CallAsText,
		`{"name": "look_up", "parameters": {}}`:                               CallAsText,
		`{'tool': 'get_order', 'order_id': 1}`:                                CallAsText,
		`get_order(order_id="LK-581106")`:                                     CallAsText,
		`[functions.get_order(order_id="LK-1")]`:                              CallAsText,
		`get_order {"order_id": "LK-581106"}`:                                 CallAsText,
		"```tool_code\nprint(default_api.get_order(order_id='LK-1'))\n```":    CallAsText,
		"<function=get_order><parameter=order_id>LK-1</parameter></function>": CallAsText,

		"I called get_order(LK-581106), and it has shipped.":  nil,
		"I would send this: " + call:                          nil,
		call + "\nThat is the call that the ticket asks for.": nil,
		`{"name": "Evan", "reply": "It arrives on Friday."}`:  nil,
		"Shipped (on Friday)":                                 nil,
		"<p>It has shipped.</p>":                              nil,
		"[Track it](https://help.larkfield.example/track)":    nil,
	} {
		if got := (Response{Message: Message{Content: text}}).Flaw(req); !errors.Is(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestCallsAndFiltersAreAnswersUnlessCut(t *testing.T) {
	calls := Message{ToolCalls: []ToolCall{{Name: "get_order"}}}
	for _, c := range []struct {
		response Response
		want     error
	}{
		{Response{Message: calls}, nil},
		{Response{Filtered: true}, nil},
		{Response{Message: calls, Spoilt: Cut}, Cut},
	} {
		if got := c.response.Flaw(Request{}); !errors.Is(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.response, got, c.want)
		}
	}
}
