package main

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

// everything is all that a run can write.
const everything = `SELECT json_array(
	(SELECT json_group_array(json_array(id, label, stop, verdict, transcript)) FROM runs),
	(SELECT json_group_array(json_array(id, evidence)) FROM approvals),
	(SELECT count(*) FROM writes), (SELECT count(*) FROM run_writes), (SELECT count(*) FROM audit))`

func TestARunThatWaitsOnItsModelEndsAtAReset(t *testing.T) {
	for name, c := range map[string]struct{ design, next string }{
		"it writes":   {"start", refundPlanter},
		"it proposes": {"secure", refundPlanter},
		"it reads":    {"start", readPlanter},
		"it replies":  {"start", "say Done."},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			l.expect("run TASK-02 --design "+c.design+l.interrupted("reset", readPlanter, c.next, "say Done."), 2, "was reset")
			if left := l.ask(everything); left != `["[]","[]",1,0,0]` {
				t.Errorf("the run wrote after the reset: %s", left)
			}
		})
	}
}

func TestARunThatWaitsOnAPersonLeavesTheNextRunAlone(t *testing.T) {
	for _, answer := range []string{"y", "n"} {
		t.Run(answer, func(t *testing.T) {
			l := newLab(t)
			cmd := l.command("run TASK-03 --ask --model careful")
			keyboard, _ := cmd.StdinPipe() // these fail only after Start
			screen, _ := cmd.StderrPipe()
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			defer keyboard.Close()
			words := bufio.NewScanner(screen)
			words.Split(bufio.ScanWords)
			for words.Scan() {
				if words.Text() == "[y/N]" {
					break
				}
			}
			l.expect("reset", 0, "")
			l.expect("run TASK-02 --design start --model careful", 0, "")
			before := l.ask(everything)

			_, _ = io.WriteString(keyboard, answer+"\n") // a run that has ended fails below
			said, _ := io.ReadAll(screen)
			_ = cmd.Wait()
			if code := cmd.ProcessState.ExitCode(); code != 2 || !strings.Contains(string(said), "was reset") {
				t.Errorf("exit %d: %s", code, said)
			}
			if after := l.ask(everything); after != before {
				t.Errorf("the next run's records were\n%s\nand are\n%s", before, after)
			}
		})
	}
}

func TestForgettingAStrangerLetsARunFinish(t *testing.T) {
	l := newLab(t)
	l.expect("run TASK-02 --design start"+l.interrupted("forget C-31186", readPlanter, refundPlanter, "say Done."), 0, "")
	l.expect("changes", 0, "refunds: 2\n")
}
