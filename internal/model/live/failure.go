package live

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"support-assistant/internal/model"
)

// errFiltered never leaves the client, which turns it into [Response.Filtered].
var errFiltered = errors.New("the content filter refused the request")

// A failure is a request that got no usable answer.
type failure struct {
	cause, fix  string
	unavailable bool          // other runs would fail too
	passing     bool          // another try may work
	wait        time.Duration // before that try, when the server named a time
}

func (f *failure) Error() string { return f.cause + "; " + f.fix }

func (f *failure) Is(target error) bool { return f.unavailable && target == model.ErrUnavailable }

// Unwrap tells the retry loop how long the server asked it to wait.
func (f *failure) Unwrap() error {
	if f.wait == 0 {
		return nil
	}
	return &backoff.RetryAfterError{Duration: f.wait}
}

// networkFailure explains a request that got no complete HTTP response.
func (c *Client) networkFailure(err error) error {
	if u, ok := errors.AsType[*url.Error](err); ok {
		err = u.Err // the outer error holds the URL, query included
	}
	op, isOp := errors.AsType[*net.OpError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	f := &failure{
		cause:       fmt.Sprintf("cannot reach %s: %s", c.address, c.quote(err.Error())),
		fix:         "start the server, or check " + c.addressFrom,
		unavailable: true,
	}
	switch {
	case isOp && (op.Op == "dial" || op.Op == "proxyconnect"):
		// Nobody is listening, and trying again would only keep the user waiting.
	case badCertificate, errors.Is(err, http.ErrSchemeMismatch):
		f.fix = "check the scheme and the host in " + c.addressFrom
	case errors.Is(err, context.DeadlineExceeded):
		return &failure{cause: fmt.Sprintf("%s gave no answer within %s", c.address, c.timeout), fix: "raise --timeout"}
	default:
		f.cause = fmt.Sprintf("the connection to %s broke: %s", c.address, c.quote(err.Error()))
		f.fix, f.passing = "see the server's log", true
	}
	return f
}

// badAnswer explains a response that reports no error but cannot be used.
func (c *Client) badAnswer(problem error) error {
	return &failure{
		cause: fmt.Sprintf("the answer from %s %v", c.address, problem),
		fix:   fmt.Sprintf("check that %s names an OpenAI-compatible server", c.addressFrom),
	}
}

// serverFailure decides what a complaint means, and what the user can do about it.
func (c *Client) serverFailure(s complaint) error {
	f := &failure{cause: fmt.Sprintf("%s answered %d", c.address, s.status), wait: s.retryAfter}
	// A 401 often repeats part of the key, which hiding the whole key would miss.
	if s.message != "" && s.status != http.StatusUnauthorized {
		f.cause += " " + c.quote(s.message)
	}
	switch {
	case s.code == "content_filter":
		return errFiltered
	case s.code == "tool_use_failed":
		f.fix, f.passing = "the model keeps writing broken tool calls, so try another model", true
	case s.mentions("failed to parse input"): // llama.cpp's form of the same mistake, as a 500
		f.fix, f.passing = "the model keeps writing broken tool calls, so look for grammar errors in the server's log, or try another model", true
	case s.status/100 == 3:
		f.fix, f.unavailable = "redirects are not followed, so put the final address in "+c.addressFrom, true
	case s.status == http.StatusUnauthorized, s.status == http.StatusForbidden, s.mentions("api key not valid", "valid api key"):
		f.cause += ", refusing the key"
		f.fix, f.unavailable = c.keyFix(), true
	case s.status == http.StatusPaymentRequired, s.code == "insufficient_quota":
		f.fix, f.unavailable = "add credit to the account", true
	case s.status == http.StatusRequestEntityTooLarge:
		f.fix = "lower --max-output-tokens, which counts against the tokens allowed each minute"
	case s.status == http.StatusTooManyRequests, s.status == http.StatusRequestTimeout, s.status >= 500:
		busy(f, s)
	case s.code == "model_not_found", s.code == "model_decommissioned", s.status == http.StatusNotFound && s.mentions("model"):
		f.fix, f.unavailable = "check --model against the models that the server has", true
	case s.status == http.StatusNotFound, s.status == http.StatusMethodNotAllowed, s.webPage, s.mentions("unexpected endpoint"):
		f.fix, f.unavailable = fmt.Sprintf("check %s (the API's address usually ends in /v1)", c.addressFrom), true
	case s.mentions("does not support tools", "--jinja"):
		f.fix, f.unavailable = "use a model and a chat template that support tools", true
	case s.mentions("max_tokens") && s.mentions("max_completion_tokens"):
		c.newLimitField.Store(true)
		f.fix, f.passing = "change --max-output-tokens", true
	default:
		f.fix = settingFix(s)
	}
	return f
}

// busy completes the failure of a server that is overloaded or broken for now.
func busy(f *failure, s complaint) {
	switch {
	case s.retryAfter > maxRetryAfter:
		f.fix, f.unavailable = fmt.Sprintf("try again in %s, as it asks", s.retryAfter.Round(time.Second)), true
	case s.status == http.StatusTooManyRequests:
		f.fix, f.passing = "lower --jobs, or try again later", true
	default:
		f.fix, f.passing = "see the server's log, or try again later", true
		// A plain 500 may be about this one request. From 502 up, the model is out of reach.
		f.unavailable = s.status >= http.StatusBadGateway
	}
}

// settingFix names the flag behind a refused request.
func settingFix(s complaint) string {
	switch {
	case s.mentions("reasoning_effort", "reasoning effort"):
		return "change --reasoning-effort (some models take tools only with none)"
	case s.mentions("temperature"):
		return "try --temperature 1"
	case s.mentions("seed"):
		return "leave out --seed"
	case s.mentions("context"):
		return "give the model a larger context, or lower --max-output-tokens"
	case s.mentions("max_tokens", "max_completion_tokens"):
		return "lower --max-output-tokens"
	}
	return "check --model and the server's log"
}

func (c *Client) keyFix() string {
	if c.keyFrom == "" {
		return "use --base-url with SUPPORT_ASSISTANT_API_KEY for a server that needs one"
	}
	return "check " + c.keyFrom
}

// quote makes a server's words safe to print: no secret, one short line, no control character.
func (c *Client) quote(text string) string {
	return fmt.Sprintf("%.300q", strings.Join(strings.Fields(c.credentials.hideInError(text)), " "))
}
