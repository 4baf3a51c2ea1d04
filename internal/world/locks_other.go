//go:build !unix

package world

import "os"

// tryLocks leaves it to SQLite to find that a file system has no locks.
func tryLocks(*os.File) error { return nil }
