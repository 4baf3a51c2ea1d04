package live

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"unicode"
)

// A server is where a live model runs. Each key is looked up together with its
// own address, so that no provider's key can reach another server.
type server struct {
	url     *url.URL // may hold credentials and a query
	urlFrom string   // the flag or variable that sets the address
	key     string
	keyFrom string // the variable that sets the key; empty when the server takes none
	model   string // the name as the server knows it
}

// IsLive reports whether a model's name starts with that of a provider.
func IsLive(name string) bool {
	provider, _, ok := strings.Cut(name, "/")
	return ok && (provider == "ollama" || provider == "openai" || provider == "groq")
}

func findServer(cfg Config) (server, error) {
	var (
		s        server
		address  string
		needsKey bool
	)
	env := func(name string) string { return strings.TrimSpace(cfg.Getenv(name)) }
	provider, name, _ := strings.Cut(cfg.Name, "/")
	switch {
	case cfg.BaseURL != "":
		s = server{model: cfg.Name, urlFrom: "--base-url", keyFrom: "SUPPORT_ASSISTANT_API_KEY"}
		address = cfg.BaseURL
	case provider == "ollama":
		s = server{model: name, urlFrom: "OLLAMA_HOST"}
		address = ollamaAddress(env(s.urlFrom))
	case provider == "openai":
		s = server{model: name, urlFrom: "OPENAI_BASE_URL", keyFrom: "OPENAI_API_KEY"}
		address, needsKey = cmp.Or(env(s.urlFrom), "https://api.openai.com/v1"), true
	case provider == "groq":
		s = server{model: name, urlFrom: "GROQ_BASE_URL", keyFrom: "GROQ_API_KEY"}
		address, needsKey = cmp.Or(env(s.urlFrom), "https://api.groq.com/openai/v1"), true
	default:
		return server{}, fmt.Errorf("%q is not a live model; use ollama/M, openai/M or groq/M, or add --base-url", cfg.Name)
	}
	if strings.TrimSpace(s.model) == "" {
		return server{}, errors.New("the live model has no name; give one, as in --model ollama/qwen3:4b or --base-url URL --model NAME")
	}

	// The address stays out of this error, because it may hold a password.
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return server{}, fmt.Errorf("%s is not an http or https URL; write it like http://127.0.0.1:8080/v1", s.urlFrom)
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	if s.urlFrom == "GROQ_BASE_URL" && u.Path == "" { // Groq's own SDK takes a bare host
		u.Path = "/openai/v1"
	}
	s.url = u

	if s.keyFrom != "" {
		s.key = env(s.keyFrom)
	}
	switch {
	case needsKey && s.key == "":
		return server{}, fmt.Errorf("%s needs a key; set %s", cfg.Name, s.keyFrom)
	case strings.ContainsFunc(s.key, unicode.IsControl):
		return server{}, fmt.Errorf("%s holds a line break or control character; set it to the key alone", s.keyFrom)
	}
	return s, nil
}

// ollamaAddress reads OLLAMA_HOST as Ollama does: scheme, host and port are all
// optional, and the port is 11434 only when there is no scheme.
func ollamaAddress(value string) string {
	value = strings.Trim(value, `"'`)
	hasScheme := strings.Contains(value, "://")
	if ip, err := netip.ParseAddr(value); err == nil && ip.Is6() {
		value = "[" + value + "]"
	}
	if !hasScheme {
		value = "http://" + value
	}
	u, err := url.Parse(value)
	if err != nil {
		return value // the caller reports it
	}
	host, port := u.Hostname(), u.Port()
	switch host { // The variable also says where Ollama listens: "everywhere" includes this machine.
	case "", "0.0.0.0":
		host = "127.0.0.1"
	case "::":
		host = "::1"
	}
	if port == "" && !hasScheme {
		port = "11434"
	}
	u.Host = strings.TrimSuffix(net.JoinHostPort(host, port), ":")
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/v1") + "/v1"
	return u.String()
}

// wantsAPIKeyHeader recognises an Azure deployment. It reads a bearer only as a sign-in token, which is a JWT.
func (s server) wantsAPIKeyHeader() bool {
	return strings.Contains(s.url.Path, "/openai/deployments/") && s.key != "" && !strings.HasPrefix(s.key, "eyJ")
}

// address is the server's URL without credentials or query: safe to print and to record.
func (s server) address() string {
	return (&url.URL{Scheme: s.url.Scheme, Host: s.url.Host, Path: s.url.Path}).String()
}
