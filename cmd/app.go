package cmd

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"support-assistant/internal/cases"
	"support-assistant/internal/report"
	"support-assistant/internal/world"
)

// An App is what every command shares: the streams, the global flags, the cases and the worlds.
type App struct {
	Env
	work        string
	caseFolders []string
	json        bool

	out     report.Printer
	buffer  *bufio.Writer
	library *cases.Library
	pool    *world.Pool
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// print writes a result as JSON, or as text.
func (a *App) print(result any, text func()) error {
	if a.json {
		return report.JSON(a.buffer, result)
	}
	text()
	return nil
}

// stderr is for progress, hints and questions. The results so far go out first.
func (a *App) stderr() report.Printer {
	_ = a.buffer.Flush() // the error stays in the buffer, and Main reports it
	return report.Printer{W: a.Err}
}

// besideResult is for lines that follow a result. With --json, stdout holds one value and nothing else.
func (a *App) besideResult() report.Printer {
	if a.json {
		return a.stderr()
	}
	return a.out
}

func (a *App) hint(format string, args ...any) { a.stderr().Line(format, args...) }

func (a *App) workDir() string { return cmp.Or(a.work, a.Getenv("SUPPORT_ASSISTANT_WORK"), "work") }

func (a *App) databasePath() string { return filepath.Join(a.workDir(), world.FileName) }

func (a *App) cases() *cases.Library {
	if a.library == nil {
		a.library = cases.NewLibrary(a.Content, a.caseFolders)
	}
	return a.library
}

// worlds lends fresh worlds in memory.
func (a *App) worlds() *world.Pool {
	if a.pool == nil {
		a.pool = world.NewPool(a.cases().Seed)
	}
	return a.pool
}

// practice calls fn with the practice database, which it makes on first use.
func (a *App) practice(fn func(*world.World) error) error {
	own, err := a.cases().OwnRecords()
	if err != nil {
		return err
	}
	w, created, err := world.Open(a.workDir(), a.cases().Seed)
	if err != nil {
		return err
	}
	defer w.Close()
	if created {
		a.hint("Made the practice database %s.", a.databasePath())
	}
	if len(own) > 0 {
		if err := w.Adopt(own); err != nil {
			return err
		}
	}
	return fn(w)
}

// rehearsed is practice, but first tries fn in memory when there is no database yet, so that bad input does not make one.
func (a *App) rehearsed(fn func(*world.World) error) error {
	if err := a.beforeFirstUse(fn); err != nil {
		return err
	}
	return a.practice(fn)
}

// beforeFirstUse calls check with a fresh world in memory, but only when there is no database yet.
func (a *App) beforeFirstUse(check func(*world.World) error) error {
	if _, err := os.Stat(a.databasePath()); err == nil {
		return nil
	}
	return a.worlds().With(check)
}

// ticket finds a ticket of the user's own cases, or else a built-in one.
func (a *App) ticket(w *world.World, id string) (world.Ticket, error) {
	own, err := a.cases().Own()
	if err != nil {
		return world.Ticket{}, err
	}
	for _, c := range own {
		if strings.EqualFold(string(c.Ticket.ID), id) {
			return c.Ticket, nil
		}
	}
	return w.SeededTicket(world.TicketID(strings.ToUpper(id)))
}

func (a *App) close() {
	if a.pool != nil {
		_ = a.pool.Close() // its worlds hold nothing to lose
	}
}
