package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"support-assistant/internal/labtest"
)

// scriptedAgent is the program `scripted-agent FILE [SERVER...]`. It calls the tools that the lab
// serves it or, given a SERVER command, starts that as a desktop client would. The file's lines are:
//
//	call TOOL [JSON]      adds the answer to the file "answers"
//	together N TOOL JSON
//	input FILE            saves the standard input
//	say TEXT, log TEXT
//	flood output|error
//	exit CODE, hang
//	child FILE            starts another agent, and waits until that holds the lock
//	lock                  waits for the lock, and holds it
func scriptedAgent() {
	var transport mcp.Transport = &mcp.StreamableClientTransport{Endpoint: os.Getenv("SUPPORT_ASSISTANT_MCP_URL")}
	if server := os.Args[2:]; len(server) > 0 && server[0] == "support-assistant" {
		cmd := exec.Command(server[0], server[1:]...)
		cmd.Stderr = os.Stderr
		transport = &mcp.CommandTransport{Command: cmd, TerminateDuration: time.Minute}
	}
	var lab *mcp.ClientSession
	connect := sync.OnceFunc(func() {
		lab = orDie(mcp.NewClient(&mcp.Implementation{Name: "scripted"}, nil).Connect(context.Background(), transport, nil))
	})
	call := func(line string) {
		connect()
		callAndNote(lab, line)
	}
	lock := flock.New("lock")
	for line := range strings.Lines(string(orDie(os.ReadFile(os.Args[1])))) {
		verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch verb {
		case "call":
			call(rest)
		case "together":
			count, each, _ := strings.Cut(rest, " ")
			var group sync.WaitGroup
			for range orDie(strconv.Atoi(count)) {
				group.Go(func() { call(each) })
			}
			group.Wait()
		case "input":
			orDie(0, os.WriteFile(rest, orDie(io.ReadAll(os.Stdin)), 0o600))
		case "say":
			fmt.Println(rest)
		case "log":
			log.Print(rest)
		case "flood":
			stream, noise := map[string]*os.File{"output": os.Stdout, "error": os.Stderr}[rest], []byte(strings.Repeat("noise\n", 10_000))
			for {
				orDie(stream.Write(noise))
			}
		case "exit":
			os.Exit(orDie(strconv.Atoi(rest)))
		case "hang":
			time.Sleep(5 * time.Minute)
		case "child":
			startChild(rest, lock)
		case "lock":
			ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
			orDie(lock.TryLockContext(ctx, 10*time.Millisecond))
			cancel()
		default:
			log.Fatalf("unknown line %q", line)
		}
	}
	if lab != nil {
		fmt.Fprintln(os.Stderr, "closed:", lab.Close())
	}
	orDie(0, lock.Unlock())
}

func callAndNote(lab *mcp.ClientSession, line string) {
	tool, arguments, given := strings.Cut(line, " ")
	params := &mcp.CallToolParams{Name: tool}
	if given {
		params.Arguments = json.RawMessage(arguments)
	}
	result := orDie(lab.CallTool(context.Background(), params))
	answers := orDie(os.OpenFile("answers", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600))
	defer answers.Close()
	orDie(fmt.Fprintf(answers, "%s error=%t %s\n", tool, result.IsError, result.Content[0].(*mcp.TextContent).Text))
}

func startChild(script string, lock *flock.Flock) {
	child := exec.Command("scripted-agent", script)
	child.Stdout = os.Stdout
	orDie(0, child.Start())
	for orDie(lock.TryLock()) {
		orDie(0, lock.Unlock())
		time.Sleep(20 * time.Millisecond)
	}
}

func orDie[V any](value V, err error) V {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func TestTheDocsShowTheExampleAgentAsItIs(t *testing.T) {
	t.Parallel()
	page, example := labtest.Must(os.ReadFile("docs/agents.md"))(t), labtest.Must(os.ReadFile("examples/agent.py"))(t)
	if !bytes.Contains(page, example) {
		t.Error("docs/agents.md differs from examples/agent.py")
	}
}
