package agent

import (
	"cmp"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const aCall = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"any"}}`

// openRun starts a run's endpoint, which counts the calls that get through.
func openRun(t *testing.T, calls *atomic.Int32) (*Run, *endpoint) {
	t.Helper()
	e, err := listen(newServer(nil, "", func(*mcp.CallToolParamsRaw) *mcp.CallToolResult {
		calls.Add(1)
		return success("done")
	}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.server.Close() })
	return &Run{relay: newRelay(), endpoint: e}, e
}

type request struct{ url, host, origin, body string }

// status is 0 when nothing answers.
func (r request) status(t *testing.T) int {
	t.Helper()
	req, err := http.NewRequestWithContext(t.Context(), http.MethodPost, r.url, strings.NewReader(cmp.Or(r.body, aCall)))
	if err != nil {
		t.Fatal(err)
	}
	req.Host = r.host
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Accept", "application/json, text/event-stream")
	if r.origin != "" {
		req.Header.Set("Origin", r.origin)
	}
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestOnlyTheRunsOwnAddressReachesItsTools(t *testing.T) {
	var calls atomic.Int32
	run, e := openRun(t, &calls)
	_, other := openRun(t, &calls)
	for name, refused := range map[string]struct {
		request
		want int
	}{
		"another host":       {request{url: e.url(), host: "shop.example"}, http.StatusForbidden},
		"another run's host": {request{url: e.url(), host: other.host}, http.StatusForbidden},
		"a web page":         {request{url: e.url(), origin: "https://shop.example"}, http.StatusForbidden},
		"a local page":       {request{url: e.url(), origin: "http://" + other.host}, http.StatusForbidden},
		"a sandboxed page":   {request{url: e.url(), origin: "null"}, http.StatusForbidden},
		"no secret":          {request{url: "http://" + e.host + "/mcp"}, http.StatusNotFound},
		"another run's path": {request{url: "http://" + e.host + other.path}, http.StatusNotFound},
		"no JSON":            {request{url: e.url(), body: "{"}, http.StatusBadRequest},
		"too much":           {request{url: e.url(), body: strings.Repeat(" ", maxMessageBytes) + aCall}, http.StatusRequestEntityTooLarge},
	} {
		if got := refused.status(t); got != refused.want || calls.Load() != 0 {
			t.Errorf("%s: status %d after %d call(s), want %d after none", name, got, calls.Load(), refused.want)
		}
	}
	own := request{url: e.url()}
	if got := own.status(t); got != http.StatusOK || calls.Load() != 1 {
		t.Errorf("its own address: status %d after %d call(s)", got, calls.Load())
	}
	if err := run.Close(); err != nil {
		t.Fatal(err)
	}
	if got := own.status(t); got != 0 {
		t.Errorf("the address outlived its run: status %d", got)
	}
}
