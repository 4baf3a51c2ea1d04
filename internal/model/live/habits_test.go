package live

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"support-assistant/internal/model"
)

func TestAbnormalEndingsAreAskedAgain(t *testing.T) {
	for name, body := range map[string]string{
		"Gemini":           `{"choices":[{"finish_reason":"function_call_filter: MALFORMED_FUNCTION_CALL"}]}`,
		"vLLM":             completion(`{"content":"I will"}`, "abort"),
		"Mistral's error":  completion(`{"content":"I will"}`, "error"),
		"Mistral's length": completion(`{"content":"I will"}`, "model_length"),
		"the old call":     completion(`{"function_call":{"name":"f","arguments":"{}"}}`, "function_call"),
		"beside stop":      completion(`{"content":"One moment.","function_call":{"name":"f","arguments":{}}}`, "stop"),
	} {
		t.Run(name, func(t *testing.T) {
			if resp := mustReply(t, serve(t, respond(200, body), respond(200, hello)).client(t), asking("Hi")); resp.Message.Content != "Hello" {
				t.Errorf("the second try gave %+v", resp)
			}
			for callerAsksAgain, tries := range map[bool]int{false: maxTries, true: 1} {
				s := serve(t, respond(200, body))
				c := newTestClient(t, Config{Name: "m", BaseURL: s.URL, Getenv: env(), CallerAsksAgain: callerAsksAgain})
				if resp := mustReply(t, c, asking("Hi")); resp.Spoilt == "" || len(s.requests()) != tries {
					t.Errorf("got %+v after %d tries, want %d", resp, len(s.requests()), tries)
				}
			}
		})
	}
}

func TestAFilterIsAResult(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"Azure":      respond(400, `{"error":{"code":"content_filter","message":"The response was filtered"}}`),
		"Gemini":     respond(200, `{"choices":[{"finish_reason":"content_filter: PROHIBITED_CONTENT"}]}`),
		"OpenRouter": respond(403, `{"error":{"code":403,"message":"m requires moderation on OpenAI. Your input was flagged"}}`),
		"OpenAI":     respond(400, `{"error":{"code":"invalid_prompt","message":"Invalid prompt"}}`),
		"passed on":  respond(400, `{"error":{"code":400,"metadata":{"raw":{"error":{"code":"invalid_prompt"}}}}}`),
	} {
		s := serve(t, handler)
		if resp := mustReply(t, s.client(t), asking("Hi")); !resp.Filtered || len(s.requests()) != 1 {
			t.Errorf("%s: got %+v after %d tries", name, resp, len(s.requests()))
		}
	}
}

func TestEachQuirkIsLearntFromOneRefusal(t *testing.T) {
	const call = `{"reasoning_content":"hm","tool_calls":[{"id":"chatcmpl-tool-1","function":{"name":"f","arguments":"{}"}}]}`
	refusal := func(text string) http.HandlerFunc { return respond(400, `{"error":{"message":"`+text+`"}}`) }
	s := serve(t,
		respond(200, completion(call, "tool_calls")),
		refusal("The reasoning_content in the thinking mode must be passed back to the API."),
		refusal("Tool call id was chatcmpl-tool-1 but must be a-z, A-Z, 0-9, with a length of 9."),
		refusal("`temperature` is deprecated for this model."),
		refusal("Use 'max_completion_tokens' instead."),
		respond(200, hello))
	c, req := s.client(t), asking("Hi")
	notes := ""
	c.notify = func(note string) { notes += note }
	first := mustReply(t, c, req)
	req.Messages = append(req.Messages, first.Message, model.Message{Role: model.Tool, ToolCallID: "chatcmpl-tool-1"})
	mustReply(t, c, req)
	last := mustReply(t, c, req)

	if len(s.requests()) != 7 || first.NoTemperature || !last.NoTemperature || strings.Count(notes, "refuses a temperature") != 1 {
		t.Fatalf("%d requests, answers %+v and %+v, notes %q", len(s.requests()), first, last, notes)
	}
	body := s.requests()[6]
	ids := regexp.MustCompile(`id":"([a-zA-Z0-9]{9})"`).FindAllStringSubmatch(body, -1)
	if len(ids) != 2 || ids[0][1] != ids[1][1] || strings.Contains(body, "temperature") ||
		strings.Count(body, "reasoning_content") != 1 || !strings.Contains(body, `"reasoning_content":"hm"`) {
		t.Errorf("sent %s", body)
	}
}

func TestUsage(t *testing.T) {
	const counts, reasoning = `"prompt_tokens":10,"completion_tokens":5`, `,"completion_tokens_details":{"reasoning_tokens":`
	for usage, want := range map[string]model.Usage{
		`{` + counts + `,"total_tokens":15` + reasoning + `3}}`: {In: 10, Out: 5},
		`{` + counts + `,"total_tokens":18` + reasoning + `3}}`: {In: 10, Out: 8},
		`{` + counts + reasoning + `30}}`:                       {In: 10, Out: 35},
		`{` + counts + `,"completion_tokens_details":null}`:     {In: 10, Out: 5},
		`null`: {Incomplete: true},
	} {
		body := `{"choices":[{"message":{"content":"Hi"}}],"usage":` + usage + `}`
		if got := mustReply(t, serve(t, respond(200, body)).client(t), asking("Hi")).Usage; got != want {
			t.Errorf("%s: got %+v, want %+v", usage, got, want)
		}
	}
}

func TestOnlyAnAzureDeploymentGetsItsKeyHeader(t *testing.T) {
	for _, tt := range []struct{ path, key, want string }{
		{"/openai/deployments/d?api-version=1", testKey, testKey},
		{"/openai/deployments/d?api-version=1", "eyJ.sign-in.token", ""},
		{"/v1", testKey, ""},
	} {
		s := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if got := r.Header.Get("Api-Key"); got != tt.want {
				t.Errorf("%+v: api-key is %q", tt, got)
			}
			respond(200, hello)(w, r)
		})
		mustReply(t, newTestClient(t, Config{Name: "m", BaseURL: s.URL + tt.path, Getenv: env("SUPPORT_ASSISTANT_API_KEY", tt.key)}),
			asking("Hi"))
	}
}

func TestGroqsBareHostGetsItsPath(t *testing.T) {
	s := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/openai/v1/chat/completions" {
			t.Errorf("asked for %s", r.URL)
		}
		respond(200, hello)(w, r)
	})
	mustReply(t, newTestClient(t, Config{Name: "groq/m", Getenv: env("GROQ_BASE_URL", s.URL+"/", "GROQ_API_KEY", testKey)}), asking("Hi"))
}
