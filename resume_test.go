package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"support-assistant/internal/labtest"
)

// A countingServer answers each case in two steps, and counts the requests.
type countingServer struct {
	flags    string
	requests atomic.Int32
	// before runs ahead of each answer, with the request's number.
	before atomic.Pointer[func(int32)]
}

func (l lab) countingServer() *countingServer {
	s := &countingServer{}
	answer := scriptedServer(`call get_order {"order_id":"LK-581106"}`, "say It should arrive on 13 October.")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		n := s.requests.Add(1)
		if before := s.before.Load(); before != nil {
			(*before)(n)
		}
		answer(w, r)
	}))
	l.Cleanup(server.Close)
	s.flags = " --model m --base-url " + server.URL + "/v1"
	return s
}

// at runs fn while the server thinks about its nth request from now.
func (s *countingServer) at(n int32, fn func()) {
	n += s.requests.Load()
	s.before.Store(new(func(request int32) {
		if request == n {
			fn()
		}
	}))
}

// killAfter kills a command once it has had this many answers.
func (l lab) killAfter(s *countingServer, answers int32, line string) {
	command, started := l.command(line+s.flags), make(chan struct{})
	s.at(answers+1, func() {
		<-started
		_ = command.Process.Kill()
	})
	labtest.Must(0, command.Start())(l)
	close(started)
	if command.Wait() == nil {
		l.Fatal("the command was not killed")
	}
}

func (l lab) asks(s *countingServer, want int32, line, text string) {
	l.Helper()
	before := s.requests.Load()
	l.expect(line+s.flags, 0, text)
	if got := s.requests.Load() - before; got != want {
		l.Errorf("%s made %d requests, want %d", line, got, want)
	}
}

func (l lab) mustHoldNoJournal() {
	l.Helper()
	if left := labtest.Must(filepath.Glob(filepath.Join(l.dir, "*unfinished*")))(l); len(left) > 0 {
		l.Errorf("left behind: %s", left)
	}
}

const threeTasks = "eval TASK-01 TASK-04 TASK-05"

func TestAKilledCommandResumesWithoutAskingAgain(t *testing.T) {
	for _, line := range []string{threeTasks, "compare TASK-01 TASK-04", "ablate TASK-01 TASK-04"} {
		t.Run(line, func(t *testing.T) {
			l := newLab(t)
			s := l.countingServer()
			line += " --json"
			whole := labtest.Must(l.command(line + s.flags).Output())(t)
			all := s.requests.Load()
			l.killAfter(s, 3, line)
			l.asks(s, all-3, line+" --resume", string(whole))
			l.mustHoldNoJournal()
			l.asks(s, all, line+" --resume", "Nothing to resume")
		})
	}
}

func TestSavedAnswersServeOnlyTheSameCommandWithResume(t *testing.T) {
	l := newLab(t)
	s := l.countingServer()
	l.killAfter(s, 3, threeTasks)
	l.asks(s, 2, "eval TASK-01 --resume", "Nothing to resume")
	l.asks(s, 6, threeTasks+" --resume --temperature 1", "Nothing to resume")
	l.killAfter(s, 1, threeTasks) // --resume was forgotten
	l.killAfter(s, 1, threeTasks+" --resume")
	l.asks(s, 6, threeTasks, "left unfinished, with 4 answer(s)")
	l.mustHoldNoJournal()
}

func TestTwoLiveCommandsDoNotDisturbEachOther(t *testing.T) {
	l := newLab(t)
	s := l.countingServer()
	s.at(4, func() {
		if out, code := l.try(threeTasks + " --resume" + s.flags); code != 0 || !strings.Contains(out, "requests: 6 asked, 0 reused") {
			t.Errorf("the second command: %s", out)
		}
	})
	l.asks(s, 12, threeTasks, "requests: 6 asked, 0 reused")
	l.mustHoldNoJournal()
}

func TestALiveEvalNeedsNoWorkFolder(t *testing.T) {
	l := newLab(t)
	file := filepath.Join(t.TempDir(), "file")
	labtest.Must(0, os.WriteFile(file, nil, 0o600))(t)
	l.asks(l.countingServer(), 3, "compare TASK-01 --design prompt,filter --work "+file, "warning: cannot save answers")
}
