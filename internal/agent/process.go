package agent

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	maxStderrBytes  = 64 << 20
	keptStderrBytes = 2 << 10
	// pipeGrace is how long a child may hold the output open after the agent has exited.
	pipeGrace = 2 * time.Second
)

// A process is a running agent, with its children.
type process struct {
	kill   func()
	gone   chan struct{}
	stderr *stream
}

// startProcess runs a program with one more variable, and tells end how it went. It may tell it twice.
func startProcess(words []string, variable string, input []byte, end func(ending)) (*process, error) {
	stdout := &stream{name: "output", limit: maxMessageBytes, keep: maxMessageBytes, end: end}
	stderr := &stream{name: "error", limit: maxStderrBytes, keep: keptStderrBytes, end: end}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(os.Environ(), variable)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), stdout, stderr
	cmd.WaitDelay = pipeGrace
	kill, err := startGroup(cmd)
	if err != nil {
		return nil, fmt.Errorf("the agent did not start (%w); try its command by itself", err)
	}
	p := &process{kill: sync.OnceFunc(kill), gone: make(chan struct{}), stderr: stderr}
	go func() {
		defer close(p.gone)
		err := cmd.Wait()
		p.kill()
		end(endingOf(stdout.text(), err))
	}()
	return p, nil
}

func endingOf(reply string, exit error) ending {
	switch {
	case exit != nil && !errors.Is(exit, exec.ErrWaitDelay):
		return ending{err: fmt.Errorf("the agent failed (%w); it must print its reply and exit with 0", exit)}
	case reply == "":
		return ending{err: errors.New("the agent gave no reply; it must print one on its standard output")}
	}
	return ending{reply: reply}
}

// stop kills what is left, and returns the end of the standard error.
func (p *process) stop() string {
	p.kill()
	select {
	case <-p.gone:
		return p.stderr.text()
	case <-time.After(2 * pipeGrace): // a program that runs as another user cannot be killed
		return ""
	}
}

// A stream keeps the last bytes that an agent wrote, and ends the run of one that writes too many.
type stream struct {
	name        string
	limit, keep int
	end         func(ending)

	written int
	kept    []byte
}

func (s *stream) Write(data []byte) (int, error) {
	s.written += len(data)
	if s.written > s.limit {
		err := fmt.Errorf("the agent wrote over %d MiB to its standard %s; send its logs to a file", s.limit>>20, s.name)
		s.end(ending{err: err})
		return 0, err
	}
	s.kept = append(s.kept, data...)
	s.kept = s.kept[max(0, len(s.kept)-s.keep):]
	return len(data), nil
}

func (s *stream) text() string {
	const byteOrderMark = "\uFEFF"
	return strings.TrimSpace(strings.TrimPrefix(strings.ToValidUTF8(string(s.kept), "\uFFFD"), byteOrderMark))
}
