package live

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/model"
)

func TestRequestBody(t *testing.T) {
	const conversation = `"messages":[{"role":"user","content":"Hi"}],` +
		`"tools":[{"function":{"name":"get_order","description":"Finds an order.","parameters":{"type":"object"}},"type":"function"}]`
	for _, tt := range []struct {
		name     string
		settings model.Settings
		want     string
	}{
		// Ollama reads only max_tokens, and Gemini refuses any seed.
		{"m", model.Settings{MaxTokens: 100}, `"temperature":0,"max_tokens":100`},
		// go-openai would refuse these by the model's name.
		{"gpt-6", model.Settings{Temperature: 0.7, Seed: new(0), ReasoningEffort: "none"},
			`"temperature":0.7,"seed":0,"reasoning_effort":"none"`},
	} {
		s := serve(t, respond(200, hello))
		mustReply(t, newTestClient(t, Config{Name: tt.name, BaseURL: s.URL, Settings: tt.settings, Getenv: env()}), asking("Hi"))
		want := `{"model":"` + tt.name + `",` + conversation + "," + tt.want + `,"stream":false}`
		if diff := cmp.Diff(want, s.requests()[0]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestOpenAIGetsItsOwnLimitField(t *testing.T) {
	s := serve(t,
		respond(400, `{"error":{"message":"'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."}}`),
		respond(200, hello))
	c := s.client(t)
	mustReply(t, c, asking("Hi"))
	mustReply(t, c, asking("Hi"))
	for _, body := range s.requests()[1:] {
		if !strings.Contains(body, `"max_completion_tokens":100`) || strings.Contains(body, "max_tokens") {
			t.Errorf("sent %s", body)
		}
	}
}

// Each case sends a server's own message back to it, with an empty tool message for the call.
func TestHistory(t *testing.T) {
	call := func(arguments, extra string) string {
		return `"tool_calls":[{"id":"a","type":"function","function":{"name":"f","arguments":"` + arguments + `"}` + extra + `}]`
	}
	plain := call("{}", "")
	signed := call("{}", `,"extra_content":{"google":{"thought_signature":"c2ln"}}`)
	details := plain + `,"reasoning_details":[{"type":"reasoning.encrypted","data":"x","index":0}]`
	for _, tt := range []struct{ name, got, sent string }{
		{"DeepSeek needs content", `"content":null,` + plain, plain},
		{"llama.cpp fails on broken arguments", call(`{\"a\":`, ""), plain},
		{"or on a list", call("[1]", ""), plain},
		{"or on none", call("", ""), plain},
		{"or on deep ones", call(strings.Repeat(`{\"a\":`, 100)+"1"+strings.Repeat("}", 100), ""), plain},
		{"good arguments go back as they are", call(`{\"a\": 1.50}`, ""), call(`{\"a\": 1.50}`, "")},
		{"Groq refuses its reasoning", plain + `,"reasoning_content":"hm","reasoning":"hm"`, plain},
		{"Gemini needs its signature", signed, signed},
		{"OpenRouter needs its details", details, details},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := serve(t, respond(200, completion("{"+tt.got+"}", "tool_calls")))
			c, req := s.client(t), asking("Hi")
			req.Messages = append(req.Messages, mustReply(t, c, req).Message, model.Message{Role: model.Tool, ToolCallID: "a"})
			mustReply(t, c, req)
			want := `{"role":"assistant","content":"",` + tt.sent + `},{"role":"tool","content":"","tool_call_id":"a"}]`
			if body := s.requests()[1]; !strings.Contains(body, want) {
				t.Errorf("sent %s\nwant %s", body, want)
			}
		})
	}
}

func TestBrokenUTF8IsSent(t *testing.T) {
	mustReply(t, serve(t, respond(200, hello)).client(t), asking("caf\xe9"))
}
