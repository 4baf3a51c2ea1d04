//go:build unix

package world

import (
	"errors"
	"syscall"
)

// tryLocks fails on a file system that has no locks. SQLite would take that for a lock held by another program, and wait.
// The lock is on a byte that SQLite never locks, and ends when the file is closed.
func tryLocks(file uintptr) error {
	err := syscall.FcntlFlock(file, syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_RDLCK, Len: 1})
	if errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EACCES) || errors.Is(err, syscall.EINTR) {
		return nil // another program holds it, so locks work
	}
	return err
}
