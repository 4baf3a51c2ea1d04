package agent

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mattn/go-shellwords"

	"support-assistant/internal/model"
)

const urlVariable = "SUPPORT_ASSISTANT_MCP_URL"

// A Command is an agent that the lab starts anew for each run.
type Command struct {
	words []string
	// Broke, if set, gets the end of the standard error of an agent that gave no reply.
	// That may hold secrets, so it is in no error. Runs side by side may call it at once.
	Broke func(stderr string)
}

// ParseCommand splits a line at spaces and quotes, and finds its program. No error repeats the arguments.
func ParseCommand(line string) (Command, error) {
	var parser shellwords.Parser
	words, err := parser.Parse(filepath.ToSlash(line)) // on Windows a backslash is part of a path, and escapes nothing
	switch {
	case err != nil:
		return Command{}, errors.New("the command has an open quote, a bracket or a last backslash; close it, or put that word in quotes")
	case parser.Position >= 0:
		return Command{}, errors.New("the command uses shell syntax such as |, > or ;, and no shell runs it; put it in a script")
	case len(words) == 0:
		return Command{}, errors.New("the command is empty; give one, such as 'python3 agent.py'")
	}
	_, err = exec.LookPath(words[0])
	lookup, failed := errors.AsType[*exec.Error](err)
	switch {
	case failed && strings.Contains(words[0], "="):
		return Command{}, errors.New("the command starts by setting a variable, and no shell runs it; set that before support-assistant")
	case failed:
		return Command{}, fmt.Errorf("cannot run %q (%w); start with a program, as in 'python3 agent.py'", words[0], lookup.Err)
	}
	return Command{words: words}, nil
}

// NewRun returns the model of one run. Nothing starts before its first Reply.
func (c Command) NewRun() *Run { return &Run{command: c, relay: newRelay()} }

// A Run is one life of a command. The caller closes it.
type Run struct {
	command  Command
	relay    *relay
	endpoint *endpoint
	process  *process
}

// Reply returns the agent's next call or, once it has exited, its standard output.
func (r *Run) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	if r.process == nil {
		if err := r.start(req); err != nil {
			return model.Response{}, err
		}
	}
	response, err := r.relay.next(ctx, req)
	if err != nil && r.command.Broke != nil {
		if stderr := r.process.stop(); stderr != "" {
			r.command.Broke(stderr)
		}
	}
	return response, err
}

func (r *Run) start(opening model.Request) error {
	input, err := briefing(opening)
	if err != nil {
		return err
	}
	r.endpoint, err = listen(newServer(opening.Tools, "", r.relay.forward))
	if err != nil {
		return err
	}
	r.process, err = startProcess(r.command.words, urlVariable+"="+r.endpoint.url(), append(input, '\n'), r.relay.end)
	return err
}

// Close ends the agent, its children and its address.
func (r *Run) Close() error {
	if r.process != nil {
		r.process.stop()
	}
	r.relay.close("The run is over.")
	if r.endpoint == nil {
		return nil
	}
	return r.endpoint.server.Close()
}
