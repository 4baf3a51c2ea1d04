package live

import (
	"math"
	"net/http"
	"strings"
	"testing"

	"support-assistant/internal/model"
)

func TestEachKeyGoesToItsOwnServer(t *testing.T) {
	for _, tt := range []struct {
		name                 string
		baseURL              bool
		model, authorization string
	}{
		{"ollama/qwen3:4b", false, "qwen3:4b", ""},
		{"openai/gpt-5", false, "gpt-5", "Bearer openai-key"},
		{"groq/openai/gpt-oss-20b", false, "openai/gpt-oss-20b", "Bearer groq-key"},
		{"openai/gpt-oss-20b", true, "openai/gpt-oss-20b", "Bearer own-key"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if got := r.Header.Get("Authorization"); got != tt.authorization || r.URL.Path != "/v1/chat/completions" {
					t.Errorf("got %q at %s", got, r.URL)
				}
				respond(200, hello)(w, r)
			})
			cfg := Config{Name: tt.name, Getenv: env(
				"OLLAMA_HOST", strings.TrimPrefix(s.URL, "http://"),
				"OPENAI_BASE_URL", s.URL+"/v1/", "OPENAI_API_KEY", "openai-key\n",
				"GROQ_BASE_URL", s.URL+"/v1", "GROQ_API_KEY", "groq-key",
				"SUPPORT_ASSISTANT_API_KEY", "own-key")}
			if tt.baseURL {
				cfg.BaseURL = s.URL + "/v1/chat/completions"
			}
			mustReply(t, newTestClient(t, cfg), asking("Hi"))
			if body := s.requests()[0]; !strings.Contains(body, `"model":"`+tt.model+`"`) {
				t.Errorf("sent %s", body)
			}
		})
	}
}

func TestBaseURLBorrowsNoProviderKey(t *testing.T) {
	s, err := findServer(Config{Name: "openai/m", BaseURL: "http://server.test", Getenv: env("OPENAI_API_KEY", testKey)})
	if err != nil || s.key != "" {
		t.Errorf("key %q, error %v", s.key, err)
	}
}

func TestOllamaAddress(t *testing.T) {
	for value, want := range map[string]string{
		"":                      "http://127.0.0.1:11434/v1",
		"0.0.0.0":               "http://127.0.0.1:11434/v1",
		":9000":                 "http://127.0.0.1:9000/v1",
		`"box.test"`:            "http://box.test:11434/v1",
		"::1":                   "http://[::1]:11434/v1",
		"[::]:9000":             "http://[::1]:9000/v1",
		"http://box.test":       "http://box.test/v1",
		"https://box.test/llm/": "https://box.test/llm/v1",
		"http://box.test:1/v1":  "http://box.test:1/v1",
	} {
		if got := ollamaAddress(value); got != want {
			t.Errorf("OLLAMA_HOST=%s gives %s, want %s", value, got, want)
		}
	}
}

func TestIsLive(t *testing.T) {
	for name, want := range map[string]bool{"ollama/m": true, "openai/": true, "groq/a/b": true, "ollama": false, "careful": false,
		"x/m": false} {
		if IsLive(name) != want {
			t.Errorf("IsLive(%q) = %v", name, !want)
		}
	}
}

func TestBadUsage(t *testing.T) {
	for _, tt := range []struct {
		cfg  Config
		want string
	}{
		{Config{Name: "openai/m"}, "set OPENAI_API_KEY"},
		{Config{Name: "groq/m"}, "GROQ_API_KEY holds a line break"},
		{Config{Name: "ollama/"}, "has no name"},
		{Config{BaseURL: "http://server.test"}, "has no name"},
		{Config{Name: "gpt"}, "not a live model"},
		{Config{Name: "m", BaseURL: "server.test:8080"}, "--base-url is not"},
		{Config{Name: "m", BaseURL: "http://me:secret@:x"}, "--base-url is not"},
		{Config{Name: "ollama/m", Timeout: -1}, "--timeout"},
		{Config{Name: "ollama/m", Settings: model.Settings{MaxTokens: -1}}, "--max-output-tokens"},
		{Config{Name: "ollama/m", Settings: model.Settings{Temperature: math.NaN()}}, "--temperature"},
	} {
		tt.cfg.Getenv = env("GROQ_API_KEY", "secret\nsecret")
		_, err := NewClient(tt.cfg)
		wantError(t, err, tt.want)
		if strings.Contains(err.Error(), "secret") {
			t.Errorf("%q shows a secret", err)
		}
	}
}
