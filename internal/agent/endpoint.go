package agent

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/net/netutil"
)

// maxConnections bounds the memory that a flood of calls can take. Further ones wait.
const maxConnections = 16

// An endpoint serves one run's tools on a loopback port of its own, under a secret path.
type endpoint struct {
	host, path string
	tools      http.Handler
	server     *http.Server
}

func listen(tools *mcp.Server) (*endpoint, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("cannot serve the agent its tools (%w); allow this program to listen on 127.0.0.1", err)
	}
	// Without sessions, nothing outlives a request, however many an agent sends.
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, MaxRequestBodyBytes: maxMessageBytes}
	e := &endpoint{
		host:  listener.Addr().String(),
		path:  "/" + rand.Text() + "/mcp",
		tools: mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return tools }, options),
	}
	e.server = &http.Server{Handler: e, ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	e.server.SetKeepAlivesEnabled(false)                               // an idle connection would hold one of the places
	go e.server.Serve(netutil.LimitListener(listener, maxConnections)) //nolint:errcheck // it ends only when it is closed
	return e, nil
}

func (e *endpoint) url() string { return "http://" + e.host + e.path }

// ServeHTTP keeps out web pages, which can reach loopback through the user's browser, and anyone without the path.
func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	origin := r.Header.Get("Origin")
	switch {
	case r.Host != e.host, origin != "" && origin != "http://"+e.host:
		http.Error(w, "Other hosts and origins are refused; use "+urlVariable+" as it is.", http.StatusForbidden)
	case subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(e.path)) != 1:
		http.NotFound(w, r)
	default:
		e.tools.ServeHTTP(w, r)
	}
}
