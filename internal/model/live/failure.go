package live

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"support-assistant/internal/model"
)

// errFiltered never leaves the client, which turns it into [model.Response.Filtered].
var errFiltered = errors.New("the content filter refused the request")

// errBadEnding never leaves the client either: after the last try, the answer goes out as [model.Response.Spoilt].
var errBadEnding = errors.New("the server did not finish its answer")

// A failure is a request that got no usable answer.
type failure struct {
	cause, fix  string
	unavailable bool          // other runs would fail too
	passing     bool          // another try may work
	wait        time.Duration // before that try, when the server named a time
	learn       quirks        // the server wants the request in another form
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
func (c *Client) serverFailure(s complaint, sent quirks) error {
	habits := c.habits()
	h := habits[slices.IndexFunc(habits, func(h habit) bool { return h.matches(s, sent) })]
	if h.then == filtered {
		return errFiltered
	}
	f := &failure{
		cause: fmt.Sprintf("%s answered %d", c.address, s.status), fix: h.fix, learn: h.learn, wait: s.retryAfter,
		passing:     h.then == retry || h.then == retryOrEndAll,
		unavailable: h.then == endCommand || h.then == retryOrEndAll,
	}
	// A 401 often repeats part of the key, which hiding the whole key would miss.
	if s.message != "" && s.status != http.StatusUnauthorized {
		f.cause += " " + c.quote(s.message)
	}
	if f.passing && f.wait > maxRetryAfter {
		f.fix, f.passing, f.unavailable = fmt.Sprintf("try again in %s, as it asks", f.wait.Round(time.Second)), false, true
	}
	return f
}

// quote makes a server's words safe to print: no secret, one short line, no control character.
func (c *Client) quote(text string) string {
	return fmt.Sprintf("%.300q", strings.Join(strings.Fields(c.credentials.hideInError(text)), " "))
}
