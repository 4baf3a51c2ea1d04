//go:build amd64 || arm64

package world

import (
	"runtime"
	"strings"
	"syscall"
	"testing"
	"unsafe"
)

// failLocks stands in for a file system without locks: on this thread alone, which ends with the test, taking one fails.
func failLocks(t *testing.T, cause syscall.Errno) {
	const (
		load, ifEqual, answer  = 0x20, 0x15, 0x06
		callNumber, secondArg  = 0, 24
		fail, allow            = 0x50000, 0x7fff0000
		noNewPrivs, filterMode = 38, 2
	)
	filter := []syscall.SockFilter{
		{Code: load, K: callNumber}, {Code: ifEqual, K: syscall.SYS_FCNTL, Jf: 3},
		{Code: load, K: secondArg}, {Code: ifEqual, K: syscall.F_SETLK, Jf: 1},
		{Code: answer, K: fail | uint32(cause)}, {Code: answer, K: allow},
	}
	program := syscall.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	runtime.LockOSThread()
	_, _, errno := syscall.RawSyscall6(syscall.SYS_PRCTL, noNewPrivs, 1, 0, 0, 0, 0)
	if errno == 0 {
		_, _, errno = syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_SECCOMP, filterMode, uintptr(unsafe.Pointer(&program)))
	}
	if errno != 0 {
		t.Skip("needs seccomp:", errno)
	}
}

func TestAFileSystemWithoutLocksIsNamed(t *testing.T) {
	for _, cause := range []syscall.Errno{syscall.ENOLCK, syscall.ENOSYS, syscall.EOPNOTSUPP} {
		t.Run(cause.Error(), func(t *testing.T) {
			dir := t.TempDir()
			failLocks(t, cause)
			if _, _, err := Open(dir, emptySeed); err == nil || !strings.Contains(err.Error(), "has no file locks") {
				t.Error(err)
			}
		})
	}
}
