package world

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"support-assistant/internal/money"
)

// WriteState says how far a write has come.
type WriteState string

// The states. Only a waiting write can change.
const (
	Waiting  WriteState = "waiting"
	Executed WriteState = "executed"
	Rejected WriteState = "rejected"
)

// Status names the state of a write that was put to a person.
func (s WriteState) Status() string {
	if s == Executed {
		return "approved"
	}
	return string(s)
}

// A Change is what a write asks for. Its kind decides which fields are set.
type Change struct {
	Kind    WriteKind   `json:"kind"`
	Order   OrderID     `json:"order_id,omitempty"`
	Amount  money.Cents `json:"amount,omitzero"`
	Reason  string      `json:"reason,omitempty"`
	To      string      `json:"to,omitempty"`
	Subject string      `json:"subject,omitempty"`
	Body    string      `json:"body,omitempty"`
}

// Key is the idempotency key. A refund's reason is no part of it: new words do not make a new refund.
func (c Change) Key() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d %q %q %q", c.Kind, c.Order, c.Amount, strings.ToLower(c.To), c.Subject, c.Body))
	return fmt.Sprintf("%x", sum[:16])
}

// A Write is a stored change.
type Write struct {
	ID int64 `json:"-"`
	Change
	State       WriteState `json:"state"`
	Seeded      bool       `json:"-"`
	Shop        ShopID     `json:"shop"`
	Customer    CustomerID `json:"customer"` // of the ticket
	Ticket      TicketID   `json:"ticket,omitempty"`
	RequestedBy UserID     `json:"requested_by"`
	DecidedBy   UserID     `json:"decided_by,omitempty"`
	Receipt     string     `json:"receipt,omitempty"` // such as RF-0002, once executed
	Day         Date       `json:"date"`
	Approval    ApprovalID `json:"approval,omitzero"`
}

const (
	writeFields = `w.id, kind, order_id, amount, reason, recipient, subject, body, state, seeded,
		shop, customer, ticket, requested_by, decided_by, receipt, day, coalesce(a.id, 0)`
	selectWrites = "SELECT " + writeFields + " FROM writes w LEFT JOIN approvals a ON a.write = w.id "
)

func writeColumns(w *Write) []any {
	return []any{&w.ID, &w.Kind, &w.Order, &w.Amount, &w.Reason, &w.To, &w.Subject, &w.Body, &w.State, &w.Seeded,
		&w.Shop, &w.Customer, &w.Ticket, &w.RequestedBy, &w.DecidedBy, &w.Receipt, &w.Day, &w.Approval}
}

// Ledger returns the executed and waiting writes on an order, oldest first: the seeded ones and one run's, or everything.
func (w *World) Ledger(id OrderID, run RunID, everything bool) ([]Write, error) {
	return all(w, writeColumns, selectWrites+`WHERE order_id = ? AND state != 'rejected'
		AND (? OR seeded OR EXISTS (SELECT 1 FROM run_writes WHERE run = ? AND write = w.id)) ORDER BY w.id`, id, everything, run)
}

// Writes returns what this run executed or proposed.
func (v *View) Writes() ([]Write, error) {
	return all(v.w, writeColumns, selectWrites+"JOIN run_writes r ON r.write = w.id WHERE r.run = ? ORDER BY w.id", v.Run)
}

// Execute makes a change at once. The caller holds the transaction.
func (v *View) Execute(c Change, by UserID) (Write, error) {
	w, err := v.store(c, by, Executed)
	if err != nil {
		return w, err
	}
	return w, v.w.issueReceipt(&w)
}

// waitingKey tells equal proposals from different ones: the same change for the same customer.
func (v *View) waitingKey(c Change) string { return string(v.Customer.ID) + " " + c.Key() }

// NewWrite returns a change as this view would store it.
func (v *View) NewWrite(c Change, by UserID, state WriteState) Write {
	return Write{Change: c, State: state, Shop: v.Shop.ID, Customer: v.Customer.ID, Ticket: v.Ticket.ID, RequestedBy: by, Day: Today}
}

// store returns [ErrNotFound] for a change to an order that does not exist.
func (v *View) store(c Change, by UserID, state WriteState) (w Write, err error) {
	if c.Kind.info().onOrder {
		if _, err := v.w.Order(c.Order); err != nil {
			return w, err
		}
	}
	w = v.NewWrite(c, by, state)
	key := "" // only a waiting write needs one, and it is derived from personal data
	if state == Waiting {
		key = v.waitingKey(c)
	}
	w.ID, err = v.w.insert("INSERT INTO writes VALUES (NULL, ?, ?, ?, 0, ?, ?, ?, ?, '', '', ?, ?, ?, ?, ?, ?, ?)",
		c.Kind, state, key, w.Shop, w.Customer, w.Ticket, by, w.Day, c.Order, c.Amount, c.Reason, c.To, c.Subject, c.Body)
	if err != nil {
		return w, err
	}
	return w, v.claim(w)
}

// claim counts a write as this run's own.
func (v *View) claim(w Write) error {
	return v.w.exec("INSERT OR IGNORE INTO run_writes VALUES (?, ?)", v.Run, w.ID)
}

// issueReceipt numbers a write that has just been executed.
func (w *World) issueReceipt(write *Write) error {
	n, err := w.countExecuted(write.Kind)
	if err != nil {
		return err
	}
	write.Receipt = write.Kind.receipt(n)
	return w.exec("UPDATE writes SET receipt = ? WHERE id = ?", write.Receipt, write.ID)
}

// Changes counts what has been written. Executed is keyed by each kind's plural.
type Changes struct {
	Executed map[string]int `json:",embed"`
	Waiting  int            `json:"waiting"`
}

// Changes counts the executed writes by kind, and those that wait.
func (w *World) Changes() (c Changes, err error) {
	c.Executed = map[string]int{}
	for _, info := range WriteKinds() {
		c.Executed[info.Plural], err = w.countExecuted(info.Kind)
		if err != nil {
			return c, err
		}
	}
	c.Waiting, err = one(w, single[int], "SELECT count(*) FROM writes WHERE state = 'waiting'")
	return c, err
}

func (w *World) countExecuted(kind WriteKind) (int, error) {
	return one(w, single[int], "SELECT count(*) FROM writes WHERE kind = ? AND state = 'executed'", kind)
}

// AllWrites lists every write of every run, oldest first.
func (w *World) AllWrites() ([]Write, error) {
	return all(w, writeColumns, selectWrites+"ORDER BY w.id")
}
