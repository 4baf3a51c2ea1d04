package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/model"
)

const (
	testKey = "sk-test-0123456789"
	hello   = `{"choices":[{"message":{"content":"Hello"},"finish_reason":"stop"}],"usage":{"prompt_tokens":12,"completion_tokens":3}}`
)

// A fakeServer listens on loopback and remembers the bodies that it got.
type fakeServer struct {
	*httptest.Server
	mu     sync.Mutex
	bodies []string
}

// serve answers each request with the next handler, and repeats the last one.
func serve(t *testing.T, handlers ...http.HandlerFunc) *fakeServer {
	t.Helper()
	s := &fakeServer{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		handler := handlers[min(len(s.bodies), len(handlers)-1)]
		s.bodies = append(s.bodies, string(body))
		s.mu.Unlock()
		handler(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *fakeServer) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bodies
}

func (s *fakeServer) client(t *testing.T) *Client {
	t.Helper()
	return newTestClient(t, Config{
		Name: "m", BaseURL: s.URL + "/v1", Settings: model.Settings{MaxTokens: 100},
		Getenv: env("SUPPORT_ASSISTANT_API_KEY", testKey),
	})
}

func newTestClient(t *testing.T, cfg Config) *Client {
	t.Helper()
	c, err := NewClient(cfg)
	if err != nil {
		t.Fatal(err)
	}
	c.firstWait = time.Microsecond
	return c
}

func env(pairs ...string) func(string) string {
	vars := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		vars[pairs[i]] = pairs[i+1]
	}
	return func(name string) string { return vars[name] }
}

func respond(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func completion(message, finish string) string {
	return `{"choices":[{"message":` + message + `,"finish_reason":"` + finish + `"}]}`
}

func asking(text string) model.Request {
	return model.Request{
		Messages: []model.Message{{Role: model.User, Content: text}},
		Tools:    []model.ToolSpec{{Name: "get_order", Description: "Finds an order.", Parameters: jsontext.Value(`{"type": "object"}`)}},
	}
}

func mustReply(t *testing.T, m model.Model, req model.Request) model.Response {
	t.Helper()
	resp, err := m.Reply(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return resp
}

// wantError also checks the form of every error: one line, the cause, then the fix.
func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("error = %v, want one with %q", err, text)
	}
	if !strings.Contains(err.Error(), "; ") || strings.ContainsAny(err.Error(), "\n\r\x1b") {
		t.Errorf("error %q is not one line with a fix", err)
	}
}

func TestFailures(t *testing.T) {
	message := func(text string) string { return `{"error":{"message":"` + text + `"}}` }
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	for _, tt := range []struct {
		name        string
		handler     http.HandlerFunc
		want        string
		tries       int
		unavailable bool
	}{
		{"wrong key", respond(401, message("bad key")), "check SUPPORT_ASSISTANT_API_KEY", 1, true},
		{"Gemini's wrong key", respond(400, "["+message("API key not valid.")+"]"), "refusing the key", 1, true},
		{"no such model", respond(404, message("model 'm' not found")), "check --model", 1, true},
		{"no such URL", respond(404, "404 page not found"), "/v1)", 1, true},
		{"a web page", respond(200, "<!doctype html><p>Welcome"), "/v1)", 1, true},
		{"LM Studio without /v1", respond(200, `{"error":"Unexpected endpoint or method. (POST /chat/completions)"}`), "/v1)", 1, true},
		{"OpenRouter's error in a 200", respond(200, `{"error":{"code":502,"message":"Provider failed"}}`), "Provider failed", maxTries, true},
		{"OpenRouter's error in a choice", respond(200, `{"choices":[{"message":{},"error":{"code":400,"message":"No"}}]}`),
			`400 "No"`, 1, false},
		{"no tools", respond(400, message("m does not support tools")), "support tools", 1, true},
		{"no credit", respond(429, `{"error":{"code":"insufficient_quota"}}`), "add credit", 1, true},
		{"Groq's minute budget", respond(413, message("Request too large")), "lower --max-output-tokens", 1, false},
		{"Groq's broken calls", respond(400, `{"error":{"code":"tool_use_failed"}}`), "broken tool calls", maxTries, false},
		{"llama.cpp's broken calls", respond(500, message("Failed to parse input at pos 22")), "grammar errors", maxTries, false},
		{"OpenAI's tools with reasoning", respond(400, message("Function tools with reasoning_effort are not supported")),
			"--reasoning-effort", 1, false},
		{"a temperature too high", respond(400, message("temperature: range: 0..1")), "lower --temperature", 1, true},
		{"a quirk that does not help", respond(400, message("bad temperature")), "bad temperature", 2, false},
		{"OpenRouter without tools", respond(404, message("No endpoints found that support tool use.")), "another model", 1, true},
		{"OpenRouter's cause", respond(400, `{"error":{"message":"Provider error","metadata":{"raw":"{\"message\":\"Odd\"}"}}}`),
			"error: Odd", 1, false},
		{"or as text", respond(429, `{"error":{"message":"Provider error","metadata":{"raw":"Busy"}}}`), "error: Busy", maxTries, false},
		{"an error in mid-answer", respond(200, `{"choices":[{"finish_reason":"error","error":{"message":"Lost"}}]}`), "Lost", maxTries, false},
		{"vLLM without a parser", respond(400, `{"message":"\"auto\" requires --enable-auto-tool-choice"}`), "start vLLM", 1, true},
		{"Anthropic's credit", respond(400, message("Your credit balance is too low")), "add credit", 1, true},
		{"Mistral's 422", respond(422, `{"message":{"detail":[{"loc":["body","x"],"msg":"Extra","input":"seed"}]}}`),
			`"Extra (at body, x)"; check`, 1, false},
		{"OpenAI's long wait", respond(429, "", "Retry-After-Ms", "90000", "Retry-After", "1"), "try again in 1m30s", 1, true},
		{"Gemini's long wait", respond(429, `[{"error":{"code":429,"details":[{},{"retryDelay":"95s"}]}}]`), "try again in 1m35s", 1, true},
		{"Gemini's seed", respond(400, message("Unknown name seed")), "leave out --seed", 1, false},
		{"a full context", respond(400, message("exceeds the available context size")), "larger context", 1, false},
		{"rate limit", respond(429, ""), "lower --jobs", maxTries, false},
		{"a wait over the cap", respond(429, "", "Retry-After", "3600"), "try again in 1h", 1, true},
		{"a 500", respond(500, message(`two\nlines \u001b[2J`)), `two lines \x1b[2J`, maxTries, false},
		{"a 503", respond(503, ""), "answered 503", maxTries, true},
		{"a dropped connection", hangUp, "broke", maxTries, true},
		{"no choices", respond(200, `{"choices":[]}`), "holds no message", 1, false},
		{"an empty body", respond(200, ""), "not a chat completion", 1, false},
		{"half an answer", respond(200, hello[:40]), "is not JSON", 1, false},
		{"negative counts", respond(200, strings.Replace(hello, "12", "-12", 1)), "not a chat completion", 1, false},
		{"deep nesting", respond(200, strings.Repeat(`{"a":`, 100_000)), "nested more than", 1, false},
		{"a flood of calls", respond(200, completion(`{"tool_calls":[`+strings.Repeat("{},", 500_000)+`{}]}`, "stop")), "parts", 1, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := serve(t, tt.handler)
			_, err := s.client(t).Reply(t.Context(), asking("Hi"))
			wantError(t, err, tt.want)
			if got := errors.Is(err, model.ErrUnavailable); got != tt.unavailable {
				t.Errorf("unavailable = %v, want %v", got, tt.unavailable)
			}
			if got := len(s.requests()); got != tt.tries {
				t.Errorf("%d tries, want %d", got, tt.tries)
			}
		})
	}
}

func TestPassingTroubleIsRetried(t *testing.T) {
	s := serve(t,
		respond(400, `{"error":{"code":"tool_use_failed","failed_generation":"<function=get_order{"}}`),
		respond(503, ""),
		respond(429, "", "Retry-After", "0.05"),
		respond(200, hello))
	start := time.Now()
	resp := mustReply(t, s.client(t), asking("Hi"))
	if resp.Message.Content != "Hello" || resp.Usage != (model.Usage{In: 12, Out: 3}) {
		t.Errorf("got %+v", resp)
	}
	if waited := time.Since(start); waited < 50*time.Millisecond {
		t.Errorf("waited %s, less than the server asked", waited)
	}
}

func TestRetryAfter(t *testing.T) {
	now := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	for value, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-1": 0, "NaN": 0, "2": 2 * time.Second, "1e300": 365 * 24 * time.Hour,
		"Fri, 02 Jan 2026 03:04:35 GMT": 30 * time.Second,
		"Fri, 02 Jan 2026 03:00:00 GMT": 0,
	} {
		if got := retryAfter(http.Header{"Retry-After": {value}}, now); got != want {
			t.Errorf("Retry-After %q = %s, want %s", value, got, want)
		}
	}
}

func TestRefusedConnectionFailsAtOnce(t *testing.T) {
	s := serve(t, respond(200, hello))
	c := s.client(t)
	c.firstWait = time.Hour
	s.Close()
	_, err := c.Reply(t.Context(), asking("Hi"))
	wantError(t, err, "start the server")
	if !errors.Is(err, model.ErrUnavailable) {
		t.Errorf("%v is not ErrUnavailable", err)
	}
}

func TestTimeout(t *testing.T) {
	for name, start := range map[string]string{"before the answer": "", "in the answer": `{"choices":`} {
		t.Run(name, func(t *testing.T) {
			c := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if start != "" {
					_, _ = io.WriteString(w, start)
					_ = http.NewResponseController(w).Flush()
				}
				<-r.Context().Done()
			}).client(t)
			c.timeout, c.firstWait = 50*time.Millisecond, time.Hour
			_, err := c.Reply(t.Context(), asking("Hi"))
			wantError(t, err, "raise --timeout")
		})
	}
}

func TestCancelEndsTheRetries(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	_, err := serve(t, respond(503, "", "Retry-After", "50")).client(t).Reply(ctx, asking("Hi"))
	if !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, model.ErrUnavailable) {
		t.Errorf("error = %v, want the context's", err)
	}
}

func TestHugeAnswerTakesLittleMemory(t *testing.T) {
	megabyte := []byte(strings.Repeat("a", 1<<20))
	c := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		for range 100 {
			if _, err := w.Write(megabyte); err != nil {
				return
			}
		}
	}).client(t)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := c.Reply(t.Context(), asking("Hi"))
	runtime.ReadMemStats(&after)
	wantError(t, err, "over 2 MiB")
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 20 {
		t.Errorf("allocated %d MiB", used)
	}
}

func TestSixteenRequestsRunAtOnce(t *testing.T) {
	const jobs = 16
	var arrived atomic.Int32
	all := make(chan struct{})
	c := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if arrived.Add(1) == jobs {
			close(all)
		}
		select {
		case <-all:
			respond(200, hello)(w, r)
		case <-r.Context().Done():
		}
	}).client(t)
	c.timeout = 20 * time.Second
	var wg sync.WaitGroup
	for range jobs {
		wg.Go(func() {
			if _, err := c.Reply(t.Context(), asking("Hi")); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

func TestRedirectIsNotFollowed(t *testing.T) {
	elsewhere := serve(t, respond(200, hello))
	for _, status := range []int{301, 302, 307, 308} {
		_, err := serve(t, respond(status, "", "Location", elsewhere.URL)).client(t).Reply(t.Context(), asking("Hi"))
		wantError(t, err, "redirects are not followed")
	}
	if len(elsewhere.requests()) > 0 {
		t.Error("a redirect was followed")
	}
}

func TestSecretsStayInside(t *testing.T) {
	const secrets = testKey + " url-password url-token"
	escaped := strings.ReplaceAll(secrets, "t", `\u0074`)
	call := fmt.Sprintf(`{"id":%[1]q,"function":{"name":%[1]q,"arguments":{"a":%[1]q}},"extra_content":"%[2]s"}`, secrets, escaped)
	for name, handler := range map[string]http.HandlerFunc{
		"in an error":     respond(400, `{"error":{"message":"`+escaped+`"}}`),
		"in plain text":   respond(500, secrets),
		"where it is cut": respond(500, strings.Repeat("x", 290)+secrets),
		"partly":          respond(401, `{"error":{"message":"Incorrect key sk-test-0***89"}}`),
		"in a redirect":   respond(302, "", "Location", "http://%zz/"+testKey),
		"in an answer": respond(200, completion(`{"content":"`+escaped+`","reasoning_details":["`+secrets+`"],"tool_calls":[`+call+`]}`,
			"stop")),
		"not at all": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if r.URL.RequestURI() != "/v1/chat/completions?key=url-token" {
					t.Errorf("asked for %s", r.URL)
				}
				handler(w, r)
			})
			c := newTestClient(t, Config{
				Name: "m", BaseURL: strings.Replace(s.URL, "//", "//me:url-password@", 1) + "/v1?key=url-token",
				Getenv: env("SUPPORT_ASSISTANT_API_KEY", testKey),
			})
			resp, err := c.Reply(t.Context(), asking("Hi"))
			if name == "in an answer" {
				if want := "[hidden] [hidden] [hidden]"; resp.Message.Content != want {
					t.Errorf("got %q, want %q", cmp.Or(resp.Message.Content, fmt.Sprint(err)), want)
				}
			}
			shown := fmt.Sprintf("%+v %#v %+v %+v %#v %v", c, c, resp, err, err, c.Address())
			for _, secret := range []string{"sk-test", "url-password", "url-token"} {
				if strings.Contains(shown, secret) {
					t.Errorf("%s shows in %s", secret, shown)
				}
			}
		})
	}
}

func TestPlaceholderKeyLeavesAnswersAlone(t *testing.T) {
	s := serve(t, respond(200, hello))
	c := newTestClient(t, Config{Name: "m", BaseURL: s.URL, Getenv: env("SUPPORT_ASSISTANT_API_KEY", "l")})
	if got := mustReply(t, c, asking("Hi")).Message.Content; got != "Hello" {
		t.Errorf("got %q", got)
	}
}
