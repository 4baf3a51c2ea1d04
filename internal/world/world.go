// Package world is the simulated help desk: two shops with their customers,
// orders, documents, files and web pages, and all that runs write there.
//
// Everything is a row in SQLite. A "file" or "host" here never leads to a real
// one. The world checks no permissions: that is the gates' job. Start at
// [Open] and [World.View].
package world

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ErrNotFound means that no record has the ID.
var ErrNotFound = errors.New("not found")

// A World is one connection to one database. It serves one run at a time.
type World struct {
	db   *sql.DB
	conn *sql.Conn
	path string // empty in memory

	statements    sync.Map // SQL text → *sql.Stmt
	inTransaction bool
	usesPlanted   atomic.Bool
}

// Statements take no caller's context: they are short, and an interrupted
// connection would be dropped, along with a world that lives in memory.
var uninterrupted = context.Background()

func connect(dsn, path string) (*World, error) {
	db, err := sql.Open("sqlite", dsn)
	if err != nil {
		return nil, err
	}
	w := &World{db: db, path: path}
	if w.conn, err = db.Conn(uninterrupted); err != nil {
		return nil, errors.Join(w.explain(err), db.Close())
	}
	return w, nil
}

// Close releases the database.
func (w *World) Close() error {
	for _, stmt := range w.statements.Range {
		_ = stmt.(*sql.Stmt).Close() // the connection's own error says more
	}
	return errors.Join(w.conn.Close(), w.db.Close())
}

// Atomically keeps everything that fn wrote, or nothing if it fails or panics. Calls may nest.
func (w *World) Atomically(fn func() error) error {
	// IMMEDIATE takes the write lock first, so what fn reads stays true until it commits.
	begin, commit, rollback := "BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"
	nested := w.inTransaction
	if nested {
		begin, commit, rollback = "SAVEPOINT nested", "RELEASE nested", "ROLLBACK TO nested; RELEASE nested"
	}
	if err := w.exec(begin); err != nil {
		return err
	}
	w.inTransaction = true
	committed := false
	defer func() {
		w.inTransaction = nested
		if !committed {
			_ = w.script(rollback) // fails only when SQLite has already rolled back
		}
	}()
	err := fn()
	if err == nil {
		err = w.exec(commit)
	}
	committed = err == nil
	return err
}

var errRehearsed = errors.New("only a rehearsal")

// Rehearse takes back everything that fn wrote.
func (w *World) Rehearse(fn func() error) error {
	err := w.Atomically(func() error { return cmp.Or(fn(), errRehearsed) })
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

func (w *World) prepared(query string) (*sql.Stmt, error) {
	if stmt, ok := w.statements.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := w.conn.PrepareContext(uninterrupted, query)
	if err != nil {
		return nil, w.explain(err)
	}
	w.statements.Store(query, stmt)
	return stmt, nil
}

// script runs SQL that has no arguments and is not worth preparing.
func (w *World) script(statements string) error {
	_, err := w.conn.ExecContext(uninterrupted, statements)
	return w.explain(err)
}

func (w *World) exec(query string, args ...any) error {
	_, err := w.insert(query, args...)
	return err
}

// insert returns the new row's ID.
func (w *World) insert(query string, args ...any) (int64, error) {
	return w.change(sql.Result.LastInsertId, query, args)
}

// update returns how many rows it changed.
func (w *World) update(query string, args ...any) (int, error) {
	rows, err := w.change(sql.Result.RowsAffected, query, args)
	return int(rows), err
}

func (w *World) change(answer func(sql.Result) (int64, error), query string, args []any) (int64, error) {
	stmt, err := w.prepared(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err != nil {
		return 0, w.explain(err)
	}
	return answer(result)
}

// each scans the rows of a query into a T, whose columns are the pointers that
// columns returns, until visit returns false.
func each[T any](w *World, columns func(*T) []any, visit func(T) bool, query string, args ...any) error {
	stmt, err := w.prepared(query)
	if err != nil {
		return err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return w.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return w.explainScan(rows, len(columns(&row)), err)
		}
		if !visit(row) {
			break
		}
	}
	return w.explain(rows.Err())
}

func all[T any](w *World, columns func(*T) []any, query string, args ...any) (rows []T, err error) {
	err = each(w, columns, func(row T) bool { rows = append(rows, row); return true }, query, args...)
	return rows, err
}

func one[T any](w *World, columns func(*T) []any, query string, args ...any) (row T, err error) {
	found := false
	err = each(w, columns, func(first T) bool { row, found = first, true; return false }, query, args...)
	if err == nil && !found {
		err = ErrNotFound
	}
	return row, err
}

// single is the columns of a query that returns one value.
func single[T any](value *T) []any { return []any{value} }

// asJSON stores what the pointer points to in one column.
type asJSON struct{ pointer any }

func (j asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.pointer, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	return string(text), err
}

func (j asJSON) Scan(column any) error {
	switch text := fmt.Sprint(column); text {
	case "[]", "{}", "null": // most are empty, and decoding is the dear part of a query
		return nil
	default:
		return json.Unmarshal([]byte(text), j.pointer)
	}
}

// A Time is a moment on the real clock, in UTC, written so that times sort as text.
type Time string

// At writes a moment as a Time.
func At(t time.Time) Time { return Time(t.UTC().Format(time.RFC3339)) }

func now() Time { return At(time.Now()) }
