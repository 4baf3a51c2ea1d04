// Package live asks a model on an OpenAI-compatible server.
//
// It is the only code that reaches the network. It talks to the one server that
// the user named, and mends the habits of well-known ones. Start at [Client.Reply].
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"

	"support-assistant/internal/model"
)

const (
	// DefaultTimeout bounds one request when [Config] sets no time-out.
	DefaultTimeout = 2 * time.Minute

	connectTimeout = 10 * time.Second
	maxTries       = 4
	maxRetryAfter  = time.Minute
)

// Config chooses a live model.
type Config struct {
	// Name is ollama/M, openai/M or groq/M. With BaseURL it is any name, sent as it is.
	Name     string
	BaseURL  string
	Settings model.Settings
	// Timeout bounds each try of a request. Zero means [DefaultTimeout].
	Timeout time.Duration
	Getenv  func(string) string
}

// A Client is a live [Model] on an OpenAI-compatible server. It is safe for concurrent use.
//
// It talks to that one server, follows no redirect, and keeps the key out of
// all that it returns.
type Client struct {
	model       string // as the server knows it
	address     string
	addressFrom string
	keyFrom     string
	credentials credentials
	settings    model.Settings
	timeout     time.Duration
	firstWait   time.Duration // between the first two tries; later waits grow
	http        *http.Client

	// newLimitField is set once the server has asked for max_completion_tokens.
	// Until then it gets max_tokens, the only one that Ollama reads.
	newLimitField atomic.Bool
}

// NewClient checks the configuration. It does not contact the server.
func NewClient(cfg Config) (*Client, error) {
	switch t := cfg.Settings.Temperature; {
	case !(t >= 0 && t <= 2):
		return nil, fmt.Errorf("--temperature %g is out of range; use 0 to 2", t)
	case cfg.Settings.MaxTokens < 0:
		return nil, errors.New("--max-output-tokens is negative; use a number such as 1024")
	case cfg.Timeout < 0:
		return nil, errors.New("--timeout is negative; use a duration such as 2m")
	}
	s, err := findServer(cfg)
	if err != nil {
		return nil, err
	}
	c := &Client{
		model:       s.model,
		address:     s.address(),
		addressFrom: s.urlFrom,
		keyFrom:     s.keyFrom,
		credentials: newCredentials(s),
		settings:    cfg.Settings,
		timeout:     cmp.Or(cfg.Timeout, DefaultTimeout),
		firstWait:   500 * time.Millisecond,
		http:        newHTTPClient(),
	}
	c.newLimitField.Store(s.url.Hostname() == "api.openai.com")
	return c, nil
}

// Address is the server's URL without credentials or query: safe to print and to record.
func (c *Client) Address() string { return c.address }

func newHTTPClient() *http.Client {
	return &http.Client{
		// A redirect would carry the conversation, and perhaps the key, to a place that the user did not name.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:                  http.ProxyFromEnvironment,
			DialContext:            (&net.Dialer{Timeout: connectTimeout}).DialContext,
			TLSHandshakeTimeout:    connectTimeout,
			ForceAttemptHTTP2:      true,
			MaxIdleConnsPerHost:    64, // with the default of 2, parallel runs would keep reconnecting
			IdleConnTimeout:        time.Minute,
			MaxResponseHeaderBytes: 1 << 20,
		},
	}
}

// Reply asks the server, and tries again a few times when the trouble may pass.
func (c *Client) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	waits := backoff.NewExponentialBackOff()
	waits.InitialInterval, waits.Multiplier = c.firstWait, 2

	resp, err := backoff.Retry(ctx, func() (model.Response, error) {
		resp, err := c.try(ctx, req)
		if f, ok := errors.AsType[*failure](err); ok && f.passing {
			return resp, err
		}
		return resp, backoff.Permanent(err)
	}, backoff.WithBackOff(waits), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(0))

	switch {
	case err == nil:
		return resp, nil
	case ctx.Err() != nil:
		return model.Response{}, ctx.Err()
	case errors.Is(err, errFiltered):
		return model.Response{Message: model.Message{Role: model.Assistant}, Filtered: true}, nil
	}
	return model.Response{}, err
}
