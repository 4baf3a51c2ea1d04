//go:build !unix

package world

// tryLocks leaves it to SQLite to find that a file system has no locks.
func tryLocks(uintptr) error { return nil }
