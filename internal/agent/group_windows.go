package agent

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts a command in a job object of its own, so that kill reaches its children too.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() {
		_ = windows.TerminateJobObject(job, 1) // it may be empty already
		_ = windows.CloseHandle(job)
	}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	if err := assign(job, cmd.Process.Pid); err != nil {
		kill()
		_ = cmd.Process.Kill() // the first error is the one to report
		_ = cmd.Wait()
		return nil, err
	}
	return kill, nil
}

func assign(job windows.Handle, pid int) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process) //nolint:errcheck // nothing is written through it
	return windows.AssignProcessToJobObject(job, process)
}
