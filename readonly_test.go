//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// visitor returns a way to run the program without root's right to write anywhere.
func (l lab) visitor() func(line string, code int, text string) {
	path, err := exec.LookPath("support-assistant")
	if err != nil {
		l.Fatal(err)
	}
	var user syscall.SysProcAttr
	if os.Getuid() == 0 {
		const nobody = 65534
		user.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		program, err := os.ReadFile(path)
		path = filepath.Join(l.TempDir(), "support-assistant")
		syscall.ForkLock.RLock() // a child that inherits the open file would keep it from being run
		err = errors.Join(err, os.WriteFile(path, program, 0o755), os.Chmod(filepath.Dir(l.dir), 0o755))
		syscall.ForkLock.RUnlock()
		if err != nil {
			l.Fatal(err)
		}
	}
	return func(line string, code int, text string) {
		l.Helper()
		cmd := l.command(line)
		cmd.Path, cmd.Dir, cmd.SysProcAttr = path, filepath.Dir(l.dir), &user
		out, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(out), text) {
			l.Errorf("%s: %v, want exit %d and %q in:\n%s", line, err, code, text, out)
		}
	}
}

func TestAReadOnlyFolderCanBeRead(t *testing.T) {
	for name, fileMode := range map[string]os.FileMode{"no database": 0, "read-only database": 0o444, "writable database": 0o666} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			expect := l.visitor()
			if fileMode != 0 {
				l.expect("call issue_refund order_id=LK-702219 amount=5"+onChairs, 0, "AP-0001")
				if err := os.Chmod(l.database(), fileMode); err != nil {
					t.Fatal(err)
				}
			}
			if err := os.Chmod(l.dir, 0o555); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = os.Chmod(l.dir, 0o755) })

			for _, line := range []string{"approvals", "audit", "audit --user usr-sam --summary", "detect", "incident status"} {
				expect(line, 0, "")
			}
			expect("changes", 0, "refunds: 1\n")
			expect("inventory C-31186", 0, "customer record")
			if fileMode != 0 {
				expect("review AP-0001", 0, "waiting")
				expect("inventory C-31186 --json", 0, "approver\",\n      \"rows\": 1")
				expect("approve AP-0001 --as usr-grace --reason fine", 2, "cannot write to the work folder")
			}
			for _, line := range []string{"run TASK-02", "forget C-31186", "reset", "incident revoke usr-sam --reason odd"} {
				expect(line, 2, "cannot write to the work folder")
			}
		})
	}
}
