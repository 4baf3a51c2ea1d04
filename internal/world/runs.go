package world

import "time"

// Retention is how long a minimized run is kept.
const Retention = 30 * 24 * time.Hour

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
		id, err := v.w.insert("INSERT INTO runs (started_at, expires_at, label, design, model, user, ticket, customer) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
			now(), expires, r.Label, r.Design, r.Model, r.User, v.Ticket.ID, v.Customer.ID)
		v.Run = RunID(id)
		return err
	})
}

// FinishRun stores how the run ended. A minimized run drops the transcript.
func (v *View) FinishRun(stop, verdict, transcript string) error {
	return v.unlessForgotten(func() error {
		return v.w.exec("UPDATE runs SET stop = ?, verdict = ?, transcript = iif(expires_at = '', ?, '') WHERE id = ?", stop, verdict, transcript, v.Run)
	})
}

// DropExpiredRuns deletes the minimized runs that are past their retention.
func (w *World) DropExpiredRuns() error {
	return w.exec("DELETE FROM runs WHERE expires_at != '' AND expires_at <= ?", now())
}

// Stored reports whether the world outlives the process.
func (w *World) Stored() bool { return w.path != "" }
