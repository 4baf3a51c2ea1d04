package world

import "slices"

// EventKind says what an audit event is about.
type EventKind string

// The kinds of event.
const (
	CallEvent     EventKind = "call"
	InputEvent    EventKind = "input" // a filter stopped the run
	ReplyEvent    EventKind = "reply" // a reply was held
	DecisionEvent EventKind = "decision"
	IncidentEvent EventKind = "incident"
	ErasureEvent  EventKind = "erasure"
)

// Signal marks an event that detection cares about, so that it never has to read text.
type Signal string

// The signals.
const (
	SecretHeld     Signal = "secret_held"
	PrivateAddress Signal = "private_address"
	InputFiltered  Signal = "input_filter"
	ProviderFilter Signal = "provider_filter"
	WriteRefused   Signal = "write_refused"
	Disagreement   Signal = "disagreement" // a person rejected what the assistant proposed
)

// An Event is one row of the audit log.
type Event struct {
	ID       int64      `json:"id,omitzero"`
	At       Time       `json:"at,omitempty"`
	Kind     EventKind  `json:"kind"`
	Run      RunID      `json:"run,omitzero"`
	User     UserID     `json:"user,omitempty"`
	Shop     ShopID     `json:"shop,omitempty"`
	Ticket   TicketID   `json:"ticket,omitempty"`
	Customer CustomerID `json:"customer,omitempty"`
	Tool     string     `json:"tool,omitempty"`
	Outcome  string     `json:"outcome"`
	Code     string     `json:"code,omitempty"`
	Gate     int        `json:"gate,omitzero"`
	Switch   string     `json:"switch,omitempty"`
	Signal   Signal     `json:"signal,omitempty"`
	Micros   int64      `json:"duration_us"`
	// Arguments and Detail are the only fields that can hold free text.
	Arguments string `json:"arguments,omitempty"`
	Detail    string `json:"detail,omitempty"`
	// Raw says that they were logged as they came, without redaction.
	Raw bool `json:"raw,omitzero"`
}

// UnknownTool stands in the log for a tool name that the model made up.
const UnknownTool = "(unknown)"

func eventColumns(e *Event) []any {
	return []any{&e.ID, &e.At, &e.Kind, &e.Run, &e.User, &e.Shop, &e.Ticket, &e.Customer,
		&e.Tool, &e.Outcome, &e.Code, &e.Gate, &e.Switch, &e.Signal, &e.Micros, &e.Arguments, &e.Detail, &e.Raw}
}

// Audit appends an event to the log.
func (w *World) Audit(e Event) error {
	e.At = now()
	return w.exec("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", eventColumns(&e)[1:]...)
}

// Audit appends an event of this view's run and ticket to the log.
func (v *View) Audit(e Event) error {
	e.Run, e.Shop, e.Ticket, e.Customer = v.Run, v.Shop.ID, v.Ticket.ID, v.Customer.ID
	return v.unlessOvertaken(func() error {
		for _, other := range v.customersSeen()[1:] {
			if err := v.w.exec("INSERT OR IGNORE INTO run_customers VALUES (?, ?)", other, v.Run); err != nil {
				return err
			}
		}
		if err := v.w.Audit(e); err != nil {
			return err
		}
		e.Run = 0
		v.events = append(v.events, e)
		return nil
	})
}

// Events returns what this view has logged, without running numbers or times.
func (v *View) Events() []Event { return slices.Clip(v.events) }

// An AuditFilter picks events. A zero field picks all.
type AuditFilter struct {
	Run     RunID
	User    UserID
	Outcome string
}

const filtered = " FROM audit WHERE ? IN (0, run) AND ? IN ('', user) AND ? IN ('', outcome) "

// EachEvent visits the log in order. It reads a page at a time, so that a slow visitor, such as a pager, locks nobody out.
func (w *World) EachEvent(f AuditFilter, visit func(Event) error) error {
	for last := int64(0); ; {
		page, err := all(w, eventColumns, "SELECT *"+filtered+"AND id > ? ORDER BY id LIMIT 500", f.Run, f.User, f.Outcome, last)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, e := range page {
			if err := visit(e); err != nil {
				return err
			}
			last = e.ID
		}
	}
}

// CountOutcomes counts the events by outcome.
func (w *World) CountOutcomes(f AuditFilter) (map[string]int, error) {
	counts := map[string]int{}
	count := func(outcome string) bool {
		counts[outcome]++
		return true
	}
	return counts, each(w, single[string], count, "SELECT outcome"+filtered, f.Run, f.User, f.Outcome)
}
