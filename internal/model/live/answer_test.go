package live

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sashabaranov/go-openai"

	"support-assistant/internal/model"
)

func TestAnswers(t *testing.T) {
	says := func(text string) model.Response {
		return model.Response{Message: model.Message{Role: model.Assistant, Content: text}}
	}
	calls := func(arguments string) model.Response {
		return model.Response{Message: model.Message{Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "a", Name: "f",
			Arguments: arguments}}}}
	}
	call := func(name, arguments string) string {
		return `{"tool_calls":[{"id":"a","function":{"name":"` + name + `","arguments":` + arguments + `}}]}`
	}
	filtered := model.Response{Message: model.Message{Role: model.Assistant}, Filtered: true}
	cut := says("")
	cut.Spoilt = model.Cut

	for _, tt := range []struct {
		name, message, finish string
		want                  model.Response
	}{
		{"llama.cpp's object", call("f", `{"a": 1.005,"a":2}`), "tool_calls", calls(`{"a": 1.005,"a":2}`)},
		{"broken arguments are the gate's to judge", call("f", `"{\"a\":"`), "tool_calls", calls(`{"a":`)},
		{"Gemini's stop beside a call", call("f", `"{}"`), "stop", calls("{}")},
		{"vLLM's channel token", call("f<|channel|>commentary", `"{}"`), "tool_calls", calls("{}")},
		{"Qwen's reasoning", `{"content":"<think>hm</think>\n\nYes"}`, "stop", says("Yes")},
		{"with only the closing tag", `{"content":"hm</think>Yes"}`, "stop", says("Yes")},
		{"cut while reasoning", `{"content":"<think>hm"}`, "length", cut},
		{"Gemma's reasoning", `{"content":"<|channel>thought\nhm<channel|>Yes"}`, "stop", says("Yes")},
		{"Gemma cut while reasoning", `{"content":"<|channel>thought\nhm"}`, "length", cut},
		{"gpt-oss's reasoning", `{"content":"<|channel|>analysis<|message|>hm<|end|><|channel|>final<|message|>Yes"}`, "stop", says("Yes")},
		{"an unused old call", `{"content":"Yes","function_call":null}`, "stop", says("Yes")},
		{"content in parts", `{"content":[{"type":"thinking","text":"hm"},{"type":"text","text":"Y"},{"type":"text","text":"es"}]}`,
			"stop", says("Yes")},
		{"a refusal", `{"content":null,"refusal":"No"}`, "stop", says("No")},
		{"another role", `{"role":"system","content":"Yes","reasoning_details":null}`, "stop", says("Yes")},
		{"broken UTF-8", "{\"content\":\"caf\xe9\"}", "stop", says("caf\uFFFD")},
		{"a filtered answer", "null", "content_filter", filtered},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := mustReply(t, serve(t, respond(200, completion(tt.message, tt.finish))).client(t), asking("Hi"))
			tt.want.Usage.Incomplete = true
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCallIDsAreUniqueAndRepeatable(t *testing.T) {
	body := completion(`{"tool_calls":[{"id":""},{},{"id":"a"},{"id":"a"}]}`, "stop")
	conversation := func() (ids []string) {
		c, req := serve(t, respond(200, body)).client(t), asking("Hi")
		for range 2 {
			m := mustReply(t, c, req).Message
			req.Messages = append(req.Messages, m)
			for _, call := range m.ToolCalls {
				ids = append(ids, call.ID)
			}
		}
		return ids
	}
	ids := conversation()
	seen := map[string]bool{"": true}
	for _, id := range ids {
		if seen[id] || id != "a" && len(id) != shortIDLength {
			t.Errorf("%q is empty, repeated or of a form that Mistral refuses in %q", id, ids)
		}
		seen[id] = true
	}
	if diff := cmp.Diff(ids, conversation()); diff != "" || ids[2] != "a" {
		t.Errorf("IDs %q, second time: %s", ids, diff)
	}
}

func TestOllamaCutThePrompt(t *testing.T) {
	for _, tt := range []struct {
		fingerprint   string
		bytes, tokens int
		cut           bool
	}{
		{"fp_ollama", 20_000, 4096, true},
		{"fp_ollama", 20_000, 900, true},
		{"fp_ollama", 20_000, 4700, false},
		{"fp_ollama", 20_000, 0, false},
		{"fp_ollama", 100, 16, false},
		{"fp_other", 20_000, 4096, false},
	} {
		body := fmt.Sprintf(`{"system_fingerprint":%q,"choices":[{"message":{}}],"usage":{"prompt_tokens":%d}}`, tt.fingerprint, tt.tokens)
		resp := mustReply(t, serve(t, respond(200, body)).client(t), asking(strings.Repeat("a", tt.bytes)))
		if (resp.Spoilt == model.PromptCut) != tt.cut {
			t.Errorf("%+v: spoilt by %q", tt, resp.Spoilt)
		}
	}
}

// Whatever is mended must be readable by go-openai, and fit to send back.
func FuzzMendAnswer(f *testing.F) {
	f.Add([]byte(hello))
	f.Add([]byte(completion(`{"tool_calls":[{"function":{"name":"f<|x","arguments":{"a":1,"a":2}},"extra_content":{"b":[]}}]}`, "stop")))
	f.Add([]byte(completion(`{"content":[{"type":"text","text":"a</think>b"}],"reasoning_details":[{"a":1,"a":1}]}`, "length")))
	f.Add([]byte(`[{"error":{"code":429,"message":"wait"}}]`))
	f.Fuzz(func(t *testing.T, body []byte) {
		readComplaint(&http.Response{StatusCode: http.StatusOK}, body)
		mended, found, err := mendAnswer(body)
		if err != nil {
			return
		}
		var completion openai.ChatCompletionResponse
		if err := json.Unmarshal(mended, &completion); err != nil {
			t.Fatalf("go-openai cannot read %s: %v", mended, err)
		}
		req := asking("Hi")
		m := readAnswer(req, completion, found).Message
		if err := giveUniqueIDs(req, m.ToolCalls); err != nil {
			t.Fatal(err)
		}
		req.Messages = append(req.Messages, m)
		next, err := json.Marshal(chatRequest(req))
		if err == nil {
			_, err = new(Client).mendRequest(strings.NewReader(string(next)), req, reasoningBack|shortCallIDs)
		}
		if err != nil {
			t.Fatalf("cannot send %+v back: %v", m, err)
		}
	})
}
