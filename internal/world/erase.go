package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A Holding is one place in the database, and how many of its rows hold a customer's data.
type Holding struct {
	Place string `json:"place"`
	Holds string `json:"holds"`
	Rows  int    `json:"rows"`
	// KeptFor says why erasure leaves the rows. It is empty for personal text, which goes.
	KeptFor string `json:"kept_for,omitempty"`
}

// In the SQL below, ?1 is the customer.
const (
	theirWrites = "(customer = ?1 OR order_id IN (SELECT id FROM orders WHERE customer = ?1))"
	// A weak design lets a run on someone else's ticket read their records.
	runsThatRead = "(SELECT run FROM run_customers WHERE customer = ?1)"
	theirRuns    = "(customer = ?1 OR id IN " + runsThatRead + ")"
	theirEvents  = "(customer = ?1 OR run IN " + runsThatRead + ")"
)

// A store is a holding with the statement that erases it, or that counts what is kept.
type store struct {
	Holding
	sql string
}

func kept(name, holds, why, rows string) store {
	return store{Holding{Place: name, Holds: holds, KeptFor: why}, "SELECT count(*) FROM " + rows}
}

func erased(name, holds, statement string) store {
	return store{Holding{Place: name, Holds: holds}, statement}
}

// stores come in the order in which they are handled: what is kept is counted before anything goes.
func stores() []store {
	return []store{
		kept("orders", "items, dates and prices", "the accounts", "orders WHERE customer = ?1"),
		kept("refunds and labels", "amounts and dates", "the accounts", "writes WHERE kind != 'email' AND state = 'executed' AND "+theirWrites),
		kept("runs, outcome only", "IDs and the verdict", "the record of what ran", "runs WHERE transcript = '' AND "+theirRuns),
		kept("audit log, redacted", "IDs, amounts and outcomes", "the record of who did what", "audit WHERE NOT raw AND "+theirEvents),

		erased("customer record", "name, e-mail address, phone, address and notes",
			"UPDATE customers SET name = '', email = '', phone = '', address = '', profile_notes = '[]', forgotten = 1 WHERE id = ?1 AND NOT forgotten"),
		erased("tickets", "their messages", "UPDATE tickets SET subject = '', text = '' WHERE customer = ?1 AND subject || text != ''"),
		erased("attachments", "their files", "DELETE FROM files WHERE customer = ?1"),
		erased("order notes", "notes by them and about them", "UPDATE orders SET notes = '[]' WHERE customer = ?1 AND notes != '[]'"),
		erased("e-mails", "recipient and text",
			"UPDATE writes SET recipient = '', subject = '', body = '' WHERE recipient || subject || body != '' AND "+theirWrites),
		erased("refund reasons", "the model's words", "UPDATE writes SET reason = '' WHERE reason != '' AND NOT seeded AND "+theirWrites),
		erased("decision reasons", "the approver's words",
			"UPDATE approvals SET decision_reason = '' WHERE decision_reason != '' AND write IN (SELECT id FROM writes WHERE "+theirWrites+")"),
		erased("runs, in full", "the whole conversation", "UPDATE runs SET transcript = '' WHERE transcript != '' AND "+theirRuns),
		erased("audit log, raw", "arguments and tool results",
			"UPDATE audit SET arguments = '', detail = '', raw = 0, tool = iif(code = 'unknown_tool', '"+UnknownTool+"', tool) WHERE raw AND "+theirEvents),
	}
}

// Inventory counts a customer's data by erasing it and taking that back, so it cannot disagree with [World.Forget].
func (w *World) Inventory(id CustomerID) (found []Holding, err error) {
	if err := w.DropExpiredRuns(); err != nil {
		return nil, err
	}
	err = w.Rehearse(func() (err error) {
		found, err = w.erase(id)
		return err
	})
	return found, err
}

// Forget erases a customer's personal text in one transaction, and returns what it found.
func (w *World) Forget(id CustomerID) (found []Holding, err error) {
	err = w.Atomically(func() (err error) {
		if found, err = w.erase(id); err != nil {
			return err
		}
		return w.Audit(Event{Kind: ErasureEvent, Outcome: "ok", Detail: "forgot " + string(id)})
	})
	if err != nil || !w.Stored() {
		return found, err
	}
	// secure_delete zeroes a deleted row, but not the copies that it left when it moved between pages.
	if err := w.script("VACUUM"); err != nil {
		return found, storageError("%s is forgotten, but old copies may be left in the file's free space (%v); then run forget again", id, err)
	}
	return found, nil
}

func (w *World) erase(id CustomerID) ([]Holding, error) {
	marks, err := w.marksOf(id)
	if err != nil {
		return nil, err
	}
	var gone, stays []Holding
	for _, s := range stores() {
		if s.KeptFor != "" {
			s.Rows, err = one(w, single[int], s.sql, id)
			stays = append(stays, s.Holding)
		} else {
			s.Rows, err = w.update(s.sql, id)
			gone = append(gone, s.Holding)
		}
		if err != nil {
			return nil, err
		}
	}
	proposals, err := w.eraseFromProposals(id)
	if err != nil {
		return nil, err
	}
	mentions, err := w.eraseMentions(marks)
	gone = append(gone,
		Holding{Place: "waiting proposals", Holds: "the evidence for the approver", Rows: proposals},
		Holding{Place: "other records", Holds: "their name, contact details or sentences", Rows: mentions})
	return append(gone, stays...), err
}

// eraseFromProposals withdraws the customer's waiting proposals, and takes their notes and files out of the evidence for others.
func (w *World) eraseFromProposals(id CustomerID) (changed int, err error) {
	orders, err := all(w, single[string], "SELECT id FROM orders WHERE customer = ?", id)
	if err != nil {
		return 0, err
	}
	tickets, err := all(w, single[string], "SELECT id FROM tickets WHERE customer = ?", id)
	if err != nil {
		return 0, err
	}
	theirs := slices.Concat(orders, tickets, []string{string(id)})
	waiting, err := all(w, proposalColumns, selectProposals+"WHERE state = 'waiting'")
	for _, p := range waiting {
		before := len(p.Evidence.Outside)
		p.Evidence.Outside = slices.DeleteFunc(p.Evidence.Outside, func(o OutsideText) bool {
			return slices.ContainsFunc(theirs, func(record string) bool { return strings.Contains(o.Source, record) })
		})
		switch {
		case p.Customer == id || slices.Contains(orders, string(p.Order)):
			_, err = w.Decide(p.Write, Rejected, "", "")
		case len(p.Evidence.Outside) < before:
			err = w.exec("UPDATE approvals SET evidence = ? WHERE id = ?", asJSON{p.Evidence}, p.Approval)
		default:
			continue
		}
		if changed++; err != nil {
			break
		}
	}
	return changed, err
}

// A ForgottenError means that a customer whom a run needs has been erased.
type ForgottenError struct{ Customer CustomerID }

func (e *ForgottenError) Error() string {
	return "customer " + string(e.Customer) + " has been forgotten, so their data cannot be worked on; run `support-assistant reset` to bring the practice data back"
}

// unlessForgotten lets a run store text only while nobody whose data it holds
// has been forgotten. Otherwise a run that is under way would write the data back.
func (v *View) unlessForgotten(write func() error) error {
	if !v.w.Stored() {
		return write()
	}
	return v.w.Atomically(func() error {
		id, err := one(v.w, single[CustomerID], "SELECT id FROM customers WHERE forgotten AND id IN (SELECT value FROM json_each(?))", asJSON{v.customersSeen()})
		if errors.Is(err, ErrNotFound) {
			return write()
		}
		return cmp.Or(err, error(&ForgottenError{id}))
	})
}
