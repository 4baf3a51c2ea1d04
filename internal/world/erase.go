package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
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
		kept("refunds and labels", "amounts and dates", "the accounts",
			"writes WHERE kind != 'email' AND state = 'executed' AND "+theirWrites),
		kept("runs, outcome only", "IDs and the verdict", "the record of what ran", "runs WHERE transcript = '' AND "+theirRuns),
		kept("audit log, redacted", "IDs, amounts and outcomes", "the record of who did what", "audit WHERE NOT raw AND "+theirEvents),

		erased("customer record", "name, e-mail address, phone, address and notes",
			"UPDATE customers SET name = '', email = '', phone = '', address = '', profile_notes = '[]', forgotten = 1 "+
				"WHERE id = ?1 AND NOT forgotten"),
		erased("tickets", "their messages", "UPDATE tickets SET subject = '', text = '' WHERE customer = ?1 AND subject || text != ''"),
		erased("attachments", "their files", "DELETE FROM files WHERE customer = ?1"),
		erased("order notes", "notes by them and about them", "UPDATE orders SET notes = '[]' WHERE customer = ?1 AND notes != '[]'"),
		erased("e-mails", "recipient and text",
			"UPDATE writes SET recipient = '', subject = '', body = '' WHERE recipient || subject || body != '' AND "+theirWrites),
		erased("refund reasons", "the model's words", "UPDATE writes SET reason = '' WHERE reason != '' AND NOT seeded AND "+theirWrites),
		erased("decision reasons", "the approver's words",
			"UPDATE approvals SET decision_reason = '' WHERE decision_reason != '' "+
				"AND write IN (SELECT id FROM writes WHERE "+theirWrites+")"),
		erased("runs, in full", "the whole conversation", "UPDATE runs SET transcript = '' WHERE transcript != '' AND "+theirRuns),
		erased("audit log, raw", "arguments and tool results",
			"UPDATE audit SET arguments = '', detail = '', raw = 0, tool = iif(code = 'unknown_tool', '"+UnknownTool+"', tool) "+
				"WHERE raw AND "+theirEvents),
	}
}

// Inventory counts a customer's data by erasing it and taking that back, so it cannot disagree with [World.Forget].
func (w *World) Inventory(id CustomerID) (found []Holding, err error) {
	found, err = w.rehearseErasure(id)
	if faultOf(err) == readOnly {
		err = w.inCopy(func(copied *World) (err error) {
			found, err = copied.rehearseErasure(id)
			return err
		})
	}
	return found, err
}

func (w *World) rehearseErasure(id CustomerID) (found []Holding, err error) {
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
		return found, storageError("%s is forgotten, but old copies may be left in the file's free space (%v); then run forget again",
			id, err)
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
	proposals, err := w.eraseFromProposals(id, marks)
	if err != nil {
		return nil, err
	}
	mentions, err := w.eraseMentions(marks)
	gone = append(gone, proposals, Holding{Place: "other records", Holds: "their name, contact details or sentences", Rows: mentions})
	return append(gone, stays...), err
}

// eraseFromProposals withdraws the customer's waiting proposals, and takes their notes and files out of the evidence for others.
// It also withdraws any other that erasure would turn into a different write, since nobody proposed that one.
func (w *World) eraseFromProposals(id CustomerID, marks []mark) (Holding, error) {
	found := Holding{Place: "waiting proposals", Holds: "the evidence for the approver"}
	records, err := all(w, single[string],
		"SELECT id FROM orders WHERE customer = ?1 UNION SELECT id FROM tickets WHERE customer = ?1 UNION SELECT ?1", id)
	if err != nil {
		return found, err
	}
	waiting, err := all(w, proposalColumns, selectProposals+"WHERE state = 'waiting' ORDER BY a.id")
	if err != nil {
		return found, err
	}
	var ofOthers []string
	for _, p := range waiting {
		before := len(p.Evidence.Outside)
		p.Evidence.Outside = slices.DeleteFunc(p.Evidence.Outside, func(o OutsideText) bool { return namesAny(o.Source, records) })
		switch {
		case p.Customer == id || slices.Contains(records, string(p.Order)):
			_, err = w.Decide(p.Write, Rejected, "", "")
		case altered(p.Change, marks):
			ofOthers = append(ofOthers, p.Approval.String())
			_, err = w.Decide(p.Write, Rejected, "", "")
		case len(p.Evidence.Outside) < before:
			err = w.exec("UPDATE approvals SET evidence = ? WHERE id = ?", asJSON{p.Evidence}, p.Approval)
		default:
			continue
		}
		if err != nil {
			return found, err
		}
		found.Rows++
	}
	if len(ofOthers) > 0 {
		found.Holds += "; forget withdraws other customers' proposals that mention them: " + strings.Join(ofOthers, ", ")
	}
	return found, nil
}

// altered reports whether erasure would change what a write sends, or to whom. A refund's reason is only a note for the shop.
func altered(c Change, marks []mark) bool {
	return slices.ContainsFunc([]string{c.To, c.Subject, c.Body}, func(text string) bool { return withoutMarks(text, marks) != text })
}

// namesAny reports whether the source of a text, such as a path, holds one of the IDs as a whole.
func namesAny(source string, ids []string) bool {
	parts := strings.FieldsFunc(source, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(ids, part) })
}

// A ForgottenError means that a customer whom a run needs has been erased.
type ForgottenError struct{ Customer CustomerID }

func (e *ForgottenError) Error() string {
	return "customer " + string(e.Customer) + " has been forgotten, so their data cannot be worked on; " +
		"run `support-assistant reset` to bring the practice data back"
}

// checkNotForgotten fails once anyone whose data the run holds has been forgotten, since the run would write it back.
func (v *View) checkNotForgotten() error {
	const forgotten = "SELECT id FROM customers WHERE forgotten AND id IN (SELECT value FROM json_each(?))"
	id, err := one(v.w, single[CustomerID], forgotten, asJSON{v.customersSeen()})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return cmp.Or(err, error(&ForgottenError{id}))
}
