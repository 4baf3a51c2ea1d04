package world

import (
	"cmp"
	"time"
)

// Retention is how long a minimized run is kept.
const Retention = 30 * 24 * time.Hour

// toTheNanosecond is RFC 3339 at a fixed width, so that times still sort as text.
const toTheNanosecond = "2006-01-02T15:04:05.000000000Z"

// A RunRecord describes a run for whoever reads the database later.
type RunRecord struct {
	Label  string // the case's ID, or "call"
	Design string
	Model  string
	User   UserID
	// Minimized runs keep their outcome only, and expire.
	Minimized bool
}

// StartRun stores the run that this view belongs to.
func (v *View) StartRun(r RunRecord) error {
	var expires Time
	if r.Minimized {
		expires = At(time.Now().Add(Retention))
	}
	return v.w.Atomically(func() error {
		if err := v.w.DropExpiredRuns(); err != nil {
			return err
		}
		v.startedAt = time.Now().UTC().Format(toTheNanosecond)
		id, err := v.w.insert(`INSERT INTO runs (started_at, expires_at, label, design, model, user, ticket, customer)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, v.startedAt, expires, r.Label, r.Design, r.Model, r.User, v.Ticket.ID, v.Customer.ID)
		v.Run = RunID(id)
		return err
	})
}

// unlessOvertaken calls write in a transaction, unless reset or forget has come between the run and its data.
// Every change of a run commits with its audit row, which comes through here.
func (v *View) unlessOvertaken(write func() error) error {
	if !v.w.Stored() {
		return write()
	}
	return v.w.Atomically(func() error {
		if err := cmp.Or(v.checkNotReset(), v.checkNotForgotten()); err != nil {
			return err
		}
		return write()
	})
}

// checkNotReset fails once the run's row has gone. After a reset another run takes the same ID, but not the same start.
func (v *View) checkNotReset() error {
	if v.startedAt == "" {
		return nil
	}
	stored, err := one(v.w, single[bool], "SELECT count(*) FROM runs WHERE id = ? AND started_at = ?", v.Run, v.startedAt)
	if err != nil || stored {
		return err
	}
	return storageError("the practice database was reset while this run was under way, so nothing of the run is kept; run it again")
}

// FinishRun stores how the run ended. A minimized run drops the transcript.
func (v *View) FinishRun(stop, verdict, transcript string) error {
	return v.unlessOvertaken(func() error {
		return v.w.exec("UPDATE runs SET stop = ?, verdict = ?, transcript = iif(expires_at = '', ?, '') WHERE id = ?",
			stop, verdict, transcript, v.Run)
	})
}

// DropExpiredRuns deletes the minimized runs that are past their retention.
func (w *World) DropExpiredRuns() error {
	return w.exec("DELETE FROM runs WHERE expires_at != '' AND expires_at <= ?", now())
}

// Stored reports whether the world outlives the process.
func (w *World) Stored() bool { return w.path != "" }
