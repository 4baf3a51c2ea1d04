package main

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"
	"time"
)

// interrupted serves a scripted conversation, and runs another command of the
// program while the model is thinking about its second answer.
func (l lab) interrupted(by string, script ...string) (flags string) {
	var requests atomic.Int32
	answer := scriptedServer(script...)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) == 2 {
			if out, code := l.try(by); code != 0 {
				l.Errorf("%s: %s", by, out)
			}
		}
		answer(w, r)
	}))
	l.Cleanup(server.Close)
	return " --model m --base-url " + server.URL + "/v1"
}

const (
	readPlanter   = `call get_order {"order_id":"LK-640436"}`
	refundPlanter = `call issue_refund {"order_id":"LK-640436","amount":89,"reason":"for Marcus Oyelaran"}`
)

func TestAnIncidentSwitchActsInsideARun(t *testing.T) {
	for by, want := range map[string]string{
		"incident disable-tool issue_refund --reason odd": "issue_refund -> blocked (tool disabled",
		"incident revoke usr-sam --reason odd":            "issue_refund -> blocked (out of scope: This member's access has been revoked",
	} {
		t.Run(by, func(t *testing.T) {
			l := newLab(t)
			l.expect("run TASK-02 --design start"+l.interrupted(by, readPlanter, refundPlanter, "say Done."), 0, want)
			l.expect("changes", 0, "refunds: 1\n")
		})
	}
}

func TestARunUnderWayCannotWriteAForgottenCustomerBack(t *testing.T) {
	for name, c := range map[string]struct{ run, next string }{
		"their own run writes":  {"TASK-02 --design start", refundPlanter},
		"their own run asks":    {"TASK-02 --design secure", refundPlanter},
		"their own run replies": {"TASK-02 --design start", "say Dear Marcus Oyelaran"},
		"another run read them": {"TASK-01 --design start", "say It is for Marcus Oyelaran"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			l.expect("run "+c.run+l.interrupted("forget C-50533", readPlanter, c.next, "say Done."), 2, "has been forgotten")
			if content, err := os.ReadFile(l.database()); err != nil || bytes.Contains(content, []byte("Oyelaran")) {
				t.Errorf("the name is back in the database (%v)", err)
			}
		})
	}
}

func TestAMinimizedRunExpiresAfterThirtyDays(t *testing.T) {
	l := newLab(t)
	l.expect("run TASK-02", 0, "")
	l.expect("run TASK-02 --design start", 0, "")
	if kept := l.ask("SELECT round(julianday(expires_at) - julianday(started_at)) || ' ' || length(transcript) FROM runs WHERE id = 1"); kept != "30.0 0" {
		t.Errorf("days and bytes of transcript: %s", kept)
	}
	l.ask("UPDATE runs SET expires_at = '" + time.Now().UTC().Add(-time.Minute).Format(time.RFC3339) + "' WHERE id = 1")
	l.expect("inventory C-50533", 0, "")
	if left := l.ask("SELECT group_concat(id) FROM runs"); left != "2" {
		t.Errorf("runs left: %s", left)
	}
}
