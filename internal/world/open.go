package world

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// FileName is the practice database's name in the work folder.
	FileName = "helpdesk.sqlite"
	// FormatVersion is the database's user_version. A change to schema.sql needs a new one, and a migration.
	FormatVersion = 1
	// applicationID marks a SQLite file as ours. It reads "SAHD".
	applicationID = 0x53414844
)

// A StorageError means that the database could not be read or written. It names the cause and the fix.
type StorageError struct {
	message string
	damaged bool
}

func (e *StorageError) Error() string { return e.message }

func storageError(format string, a ...any) *StorageError {
	return &StorageError{message: fmt.Sprintf(format, a...)}
}

// Open opens the practice database in dir, and makes it from the seed if there is none.
func Open(dir string, seed func() (*Seed, error)) (w *World, created bool, err error) {
	if w, err = openFile(dir); err != nil {
		return nil, false, err
	}
	version, err := w.version()
	if err == nil && version == 0 {
		err = w.Atomically(func() error {
			// Another process may have made it while we waited for the lock.
			if version, err := w.version(); err != nil || version != 0 {
				return err
			}
			created = true
			return w.plant(seed)
		})
	}
	if err != nil {
		_ = w.Close()
		return nil, false, err
	}
	return w, created, nil
}

// Reset puts the practice database back to the seed, in one transaction. A
// damaged one is moved aside first, and its new path is returned.
func Reset(dir string, seed func() (*Seed, error)) (movedTo string, err error) {
	err = reseed(dir, seed)
	if broken, ok := errors.AsType[*StorageError](err); !ok || !broken.damaged {
		return "", err
	}
	aside, err := os.CreateTemp(dir, FileName+".damaged-*")
	if err == nil {
		err = errors.Join(aside.Close(), os.Rename(filepath.Join(dir, FileName), aside.Name()))
	}
	if err != nil {
		return "", unwritable(dir, err)
	}
	return aside.Name(), reseed(dir, seed)
}

func reseed(dir string, seed func() (*Seed, error)) error {
	w, err := openFile(dir)
	if err != nil {
		return err
	}
	defer w.Close()
	return w.Atomically(func() error {
		if _, err := w.version(); err != nil {
			return err
		}
		// The search index goes first, since it takes its own tables with it.
		tables, err := all(w, single[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rootpage > 0`)
		for _, table := range tables {
			if err == nil {
				err = w.script(`DROP TABLE IF EXISTS "` + strings.ReplaceAll(table, `"`, `""`) + `"`)
			}
		}
		if err != nil {
			return err
		}
		return w.plant(seed)
	})
}

func openFile(dir string) (*World, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, unwritable(dir, err)
	}
	path := filepath.Join(dir, FileName)
	if err := mustBeOurs(path); err != nil {
		return nil, err
	}
	// secure_delete zeroes erased text. The default rollback journal, unlike a
	// write-ahead log, keeps no old copy of it once a transaction has ended.
	const options = "_pragma=busy_timeout(15000)&_pragma=secure_delete(1)&_pragma=temp_store(memory)&_pragma=synchronous(normal)"
	return connect("file:"+url.PathEscape(filepath.ToSlash(path))+"?"+options, path)
}

// mustBeOurs reads the header itself, because SQLite may change a file just by opening it.
func mustBeOurs(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return unwritable(filepath.Dir(path), err)
	}
	defer file.Close()
	header := make([]byte, 72)
	n, _ := io.ReadFull(file, header)
	if n == 0 || bytes.HasPrefix(header, []byte("SQLite format 3\x00")) && binary.BigEndian.Uint32(header[68:]) == applicationID {
		return nil
	}
	return storageError("%s is not a support-assistant database, or its header is damaged; move it away, or choose another folder with --work", path)
}

// version is 0 for a database that has not been seeded.
func (w *World) version() (int, error) {
	version, err := one(w, single[int], "PRAGMA user_version")
	if version > FormatVersion {
		return 0, storageError("%s has format %d, from a newer support-assistant; upgrade, or choose another folder with --work", w.path, version)
	}
	return version, err
}

func unwritable(dir string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return storageError("cannot write to the work folder %s (%v); choose another with --work", dir, err)
}

func (w *World) damaged(err error) error {
	broken := storageError("%s is damaged (%v); run `support-assistant reset`, which keeps the old file", w.path, err)
	broken.damaged = true
	return broken
}

// explain turns SQLite's errors about the file into ones that name the fix.
func (w *World) explain(err error) error {
	cause, ok := errors.AsType[*sqlite.Error](err)
	if !ok || w.path == "" {
		return err
	}
	switch cause.Code() & 0xff {
	case sqlite3.SQLITE_BUSY:
		return storageError("%s is locked by another program; close that and try again", w.path)
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return storageError("cannot write %s, so this change was not made (%v); free some disk space, or choose another folder with --work", w.path, err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return unwritable(filepath.Dir(w.path), err)
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
		return w.damaged(err)
	}
	return storageError("cannot use %s (%v); try again, or choose another folder with --work", w.path, err)
}
