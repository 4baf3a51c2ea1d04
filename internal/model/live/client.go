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
	"sync"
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
	// Notify, if set, is told once of each thing that the server would not do.
	Notify func(string)
	// CallerAsksAgain is for a caller with tries of its own for a spoilt answer. The client then adds none.
	CallerAsksAgain bool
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
	notify      func(string)
	askAgain    bool // after an ending that is the server's fault

	learnt  atomic.Uint32 // quirks
	noUsage sync.Once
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
		notify:      cfg.Notify,
		askAgain:    !cfg.CallerAsksAgain,
	}
	if c.notify == nil {
		c.notify = func(string) {}
	}
	if s.url.Hostname() == "api.openai.com" {
		c.learn(newLimitField)
	}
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

	var spent model.Usage // also on answers that were thrown away
	resp, err := backoff.Retry(ctx, func() (model.Response, error) {
		resp, err := c.tryAndLearn(ctx, req)
		spent = spent.Add(resp.Usage)
		if f, ok := errors.AsType[*failure](err); ok && f.passing || c.askAgain && errors.Is(err, errBadEnding) {
			return resp, err
		}
		return resp, backoff.Permanent(err)
	}, backoff.WithBackOff(waits), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(0))

	switch {
	case err == nil, errors.Is(err, errBadEnding):
		resp.Usage = spent
		if spent.Incomplete {
			c.noUsage.Do(func() {
				c.notify("warning: the server did not count an answer's tokens, so the cost is unknown, and --max-tokens and --max-dollars miss them")
			})
		}
		return resp, nil
	case ctx.Err() != nil:
		return model.Response{}, ctx.Err()
	case errors.Is(err, errFiltered):
		return model.Response{Message: model.Message{Role: model.Assistant}, Usage: spent, Filtered: true}, nil
	}
	return model.Response{}, err
}

// tryAndLearn is one try. It goes on while a refusal teaches a new quirk, which happens at most once for each.
func (c *Client) tryAndLearn(ctx context.Context, req model.Request) (model.Response, error) {
	for {
		resp, err := c.try(ctx, req)
		f, ok := errors.AsType[*failure](err)
		if !ok || f.learn == 0 {
			return resp, err
		}
		c.learn(f.learn)
	}
}

func (c *Client) learn(q quirks) {
	known := quirks(c.learnt.Or(uint32(q)))
	if q == noTemperature && !known.has(q) {
		c.notify("warning: the server refuses a temperature for this model, so it is left out and the server's own applies")
	}
}
