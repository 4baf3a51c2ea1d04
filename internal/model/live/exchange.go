package live

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"support-assistant/internal/model"
)

// maxAnswerBytes is far more than any token limit allows, and little memory.
const maxAnswerBytes = 2 << 20

// An exchange is one try of one request. It stands between go-openai and the
// network, and mends what passes in both directions.
type exchange struct {
	client *Client
	req    model.Request
	quirks quirks // as known when it began
	echoes echoes // what the answer held that go-openai would drop
}

func (c *Client) try(ctx context.Context, req model.Request) (model.Response, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()

	e := &exchange{client: c, req: req, quirks: quirks(c.learnt.Load())}
	config := openai.DefaultConfig("") // go-openai never gets the key: it would print it with %+v
	config.BaseURL, config.HTTPClient = c.address, e
	completion, err := openai.NewClientWithConfig(config).CreateChatCompletion(ctx, chatRequest(req))
	if err != nil {
		return model.Response{}, err
	}
	resp := readAnswer(req, completion, e.echoes)
	c.credentials.hideIn(&resp.Message)
	resp.ServedAs = c.credentials.hideInAnswer(resp.ServedAs)
	resp.Spoilt = model.Flaw(c.credentials.hideInAnswer(string(resp.Spoilt)))
	resp.NoTemperature = e.quirks.has(noTemperature)
	if ending(completion.Choices[0].FinishReason).meaning().passing {
		return resp, errBadEnding
	}
	return resp, giveUniqueIDs(req, resp.Message.ToolCalls)
}

// Do implements [openai.HTTPDoer]. It returns only answers that go-openai can read.
func (e *exchange) Do(r *http.Request) (*http.Response, error) {
	c := e.client
	body, err := c.mendRequest(r.Body, e.req, e.quirks)
	if err != nil {
		return nil, fmt.Errorf("cannot encode the request: %w; check the tools' schemas and the messages' echoes", err)
	}
	out, err := http.NewRequestWithContext(r.Context(), r.Method, r.URL.String(), bytes.NewReader(body))
	if err != nil {
		return nil, c.networkFailure(err)
	}
	out.Header = r.Header
	c.credentials.sign(out)

	res, err := c.http.Do(out)
	if err != nil {
		return nil, c.networkFailure(err)
	}
	defer func() { _ = res.Body.Close() }()
	body, err = io.ReadAll(io.LimitReader(res.Body, maxAnswerBytes+1))
	if err != nil {
		return nil, c.networkFailure(err)
	}
	if len(body) > maxAnswerBytes {
		return nil, c.badAnswer(fmt.Errorf("is over %d MiB", maxAnswerBytes>>20))
	}
	if complaint, ok := readComplaint(res, body); ok {
		return nil, c.serverFailure(complaint, e.quirks)
	}
	if body, e.echoes, err = mendAnswer(body); err != nil {
		return nil, c.badAnswer(err)
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
