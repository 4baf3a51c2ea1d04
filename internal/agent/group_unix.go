//go:build unix

package agent

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, so that kill reaches its children too.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		// Either may be gone already, and the agent may have left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, cmd.Start()
}
