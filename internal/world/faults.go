package world

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A StorageError means that the database could not be read or written. It names the cause and the fix.
type StorageError struct {
	message string
	fault   fault
}

func (e *StorageError) Error() string { return e.message }

// A fault is a cause that the program can work around.
type fault int

const (
	otherFault fault = iota
	damagedFile
	readOnly
	failedQuery
)

func (f fault) errorf(format string, a ...any) error {
	return &StorageError{fmt.Sprintf(format, a...), f}
}

func storageError(format string, a ...any) error { return otherFault.errorf(format, a...) }

func faultOf(err error) fault {
	if storage, ok := errors.AsType[*StorageError](err); ok {
		return storage.fault
	}
	return otherFault
}

func withoutLocks(path string, err error) error {
	return storageError("cannot lock %s (%v): its file system has no file locks, as on some network drives; "+
		"choose a folder on a local disk with --work", path, err)
}

func (w *World) damaged(err error) error {
	return damagedFile.errorf("%s is damaged (%v); run `support-assistant reset`, which keeps the old file", w.path, err)
}

// explain turns SQLite's errors about the file into ones that name the fix.
func (w *World) explain(err error) error {
	cause, ok := errors.AsType[*sqlite.Error](err)
	if !ok || w.path == "" {
		return err
	}
	switch cause.Code() {
	case sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_UNLOCK, sqlite3.SQLITE_IOERR_CHECKRESERVEDLOCK:
		return withoutLocks(w.path, err)
	case sqlite3.SQLITE_READONLY_DBMOVED:
		return storageError("%s was moved or deleted while this command ran, so nothing more was written; run the command again", w.path)
	}
	switch cause.Code() & 0xff {
	case sqlite3.SQLITE_BUSY:
		return storageError("%s is locked by another program; close that and try again", w.path)
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return storageError("cannot write %s, so this change was not made (%v); free some disk space, or choose another folder with --work",
			w.path, err)
	case sqlite3.SQLITE_READONLY:
		return unwritable(filepath.Dir(w.path), errReadOnly)
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return unwritable(filepath.Dir(w.path), err)
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return w.damaged(err)
	case sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_RANGE:
		return w.explainQuery(err)
	}
	return storageError("cannot use %s (%v); try again, or choose another folder with --work", w.path, err)
}

// explainScan tells a query with the wrong number of columns from a value that cannot be read.
func (w *World) explainScan(rows *sql.Rows, wanted int, err error) error {
	names, _ := rows.Columns() // fails only on closed rows
	if len(names) != wanted {
		return w.explainQuery(err)
	}
	return w.damaged(err)
}

// explainQuery tells a wrong query from tables that are not the ones in schema.sql.
func (w *World) explainQuery(err error) error {
	const countOurs = "SELECT count(*) FROM sqlite_schema WHERE instr(?, sql)"
	var asMade int
	if w.conn == nil || w.conn.QueryRowContext(uninterrupted, countOurs, schema).Scan(&asMade) != nil {
		return w.damaged(err)
	}
	if asMade != strings.Count(schema, "\nCREATE ") {
		return failedQuery.errorf("the tables in %s are not the ones that this program makes (%v); "+
			"undo the change, or choose another folder with --work, or give up its data with `support-assistant reset`", w.path, err)
	}
	return failedQuery.errorf("a query failed (%v); the fault is in the program's SQL or in its data files, not in %s", err, w.path)
}
