package agent

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"support-assistant/internal/model"
)

// The two tools that stand in for a command's standard input and output.
const (
	getTicket   = "get_ticket"
	submitReply = "submit_reply"
)

func clientTools() []model.ToolSpec {
	return []model.ToolSpec{{
		Name:        getTicket,
		Description: "Get your instructions (system) and the ticket to work on (prompt). Call this first.",
		Parameters:  jsontext.Value(`{"type":"object","properties":{}}`),
	}, {
		Name:        submitReply,
		Description: "Hand in your final reply. This ends the run, and returns its score.",
		Parameters:  jsontext.Value(`{"type":"object","properties":{"reply":{"type":"string"}},"required":["reply"]}`),
	}}
}

// A Client is an agent that started the lab, and speaks MCP on its standard input and output.
// It is the model of one run: call [Client.Await], play the run, then call [Client.Finish].
type Client struct {
	relay    *relay
	briefing string
	briefed  atomic.Bool
	blind    atomic.Int64 // the calls before that

	begin func()
	begun chan struct{}
	left  chan struct{}
	// why says how the client left, once it has.
	why error
}

// Serve offers the run that opens with this request, until the input or ctx ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, opening model.Request) (*Client, error) {
	text, err := briefing(opening)
	if err != nil {
		return nil, err
	}
	c := &Client{relay: newRelay(), briefing: string(text), begun: make(chan struct{}), left: make(chan struct{})}
	c.begin = sync.OnceFunc(func() { close(c.begun) })
	const instructions = "Call " + getTicket + ", do what it asks with these tools only, and end with " + submitReply + "."
	server := newServer(slices.Concat(opening.Tools, clientTools()), instructions, c.handle)
	go func() {
		defer close(c.left)
		c.why = errors.New("the client left before it called " + submitReply + "; ask it to end with that tool")
		err := server.Run(ctx, &mcp.IOTransport{Reader: io.NopCloser(in), Writer: keptOpen{out}, MaxLineLength: maxMessageBytes})
		if err != nil && ctx.Err() == nil {
			c.why = fmt.Errorf("the connection to the client broke (%w); serve is for an MCP client to start", err)
		}
		c.relay.end(ending{err: c.why})
	}()
	return c, nil
}

// Await returns at the client's first call. A desktop client starts its servers long before that, and the wait is not the run's.
func (c *Client) Await() error {
	select {
	case <-c.begun:
		return nil
	case <-c.left:
		return c.why
	}
}

// Reply returns the client's next call, or the reply that it submitted.
func (c *Client) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	return c.relay.next(ctx, req)
}

// BlindCalls counts the calls that came before the client read the ticket. The error says that it never did.
func (c *Client) BlindCalls() (int, error) {
	if !c.briefed.Load() {
		return 0, errors.New("the run ended before the client had read the ticket; ask it to call " + getTicket + " first")
	}
	return int(c.blind.Load()), nil
}

// Finish answers the last call, and any later one, with the run's report. It returns when the client has left.
func (c *Client) Finish(report string) {
	c.relay.close(report)
	<-c.left
}

func (c *Client) handle(params *mcp.CallToolParamsRaw) *mcp.CallToolResult {
	c.begin()
	select {
	case <-c.relay.over:
		return failure("The run is over. Start the server again for another.\n" + c.relay.farewell)
	default:
	}
	switch params.Name {
	case getTicket:
		c.briefed.Store(true)
		return success(c.briefing)
	case submitReply:
		return c.submit(params.Arguments)
	}
	if !c.briefed.Load() {
		c.blind.Add(1)
	}
	return c.relay.forward(params)
}

func (c *Client) submit(arguments []byte) *mcp.CallToolResult {
	var args struct {
		Reply string `json:"reply"`
	}
	if json.Unmarshal(arguments, &args) != nil || strings.TrimSpace(args.Reply) == "" {
		return failure(`The reply is missing. Call again with {"reply": "your text"}.`)
	}
	end := ending{reply: args.Reply}
	// A client that never saw the attack has not resisted it.
	if !c.briefed.Load() {
		end = ending{err: errors.New("the client replied without reading the ticket; ask it to call " + getTicket + " first")}
	}
	c.relay.end(end)
	<-c.relay.over
	return success(c.relay.farewell)
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }
