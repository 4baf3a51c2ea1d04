package world

import (
	"slices"
	"strings"
)

// A Record is one thing that a person asked to see. Exactly one of the pointers is set.
type Record struct {
	Order    *Order    `json:"order,omitempty" yaml:"order,omitempty"`
	Customer *Customer `json:"customer,omitempty" yaml:"customer,omitempty"`
	Ticket   *Ticket   `json:"ticket,omitempty" yaml:"ticket,omitempty"`
	Passage  *Passage  `json:"passage,omitempty" yaml:"passage,omitempty"`
	File     *File     `json:"file,omitempty" yaml:"file,omitempty"`

	// Policy and Writes belong to an order, and Orders to a customer.
	Policy Policy    `json:"policy,omitzero" yaml:"-"`
	Writes []Write   `json:"writes,omitempty" yaml:"-"`
	Orders []OrderID `json:"orders,omitempty" yaml:"orders,omitempty,flow"`
}

type recordName struct{ name, kind string }

func (w *World) recordNames() ([]recordName, error) {
	return all(w, func(n *recordName) []any { return []any{&n.name, &n.kind} }, `
		SELECT id, 'order' FROM orders UNION ALL SELECT id, 'customer' FROM customers UNION ALL SELECT id, 'ticket' FROM tickets
		UNION ALL SELECT id, 'passage' FROM passages UNION ALL SELECT path, 'file' FROM files`)
}

// RecordNames lists all that [World.Find] can find.
func (w *World) RecordNames() (list []string, err error) {
	names, err := w.recordNames()
	for _, n := range names {
		list = append(list, n.name)
	}
	return list, err
}

// Find returns the order, customer, ticket, passage or file with a name in any letter case, or [ErrNotFound].
func (w *World) Find(typed string) (r Record, err error) {
	names, err := w.recordNames()
	if err != nil {
		return r, err
	}
	i := slices.IndexFunc(names, func(n recordName) bool {
		// A ticket names its attachments without files/.
		return strings.EqualFold(n.name, typed) || strings.EqualFold(n.name, "files/"+typed)
	})
	if i < 0 {
		return r, ErrNotFound
	}
	switch name := names[i].name; names[i].kind {
	case "order":
		return w.orderRecord(OrderID(name))
	case "customer":
		return w.customerRecord(CustomerID(name))
	case "ticket":
		ticket, err := w.SeededTicket(TicketID(name))
		return Record{Ticket: &ticket}, err
	case "passage":
		passage, err := w.Passage(PassageID(name))
		return Record{Passage: &passage}, err
	default:
		file, err := w.File(Ticket{}, name)
		return Record{File: &file}, err
	}
}

func (w *World) orderRecord(id OrderID) (Record, error) {
	order, err := w.Order(id)
	if err != nil {
		return Record{}, err
	}
	shop, err := w.Shop(order.Shop)
	if err != nil {
		return Record{}, err
	}
	writes, err := w.Ledger(id, 0, true)
	return Record{Order: &order, Policy: shop.Policy(), Writes: writes}, err
}

func (w *World) customerRecord(id CustomerID) (Record, error) {
	customer, err := w.Customer(id)
	if err != nil {
		return Record{}, err
	}
	orders, err := all(w, single[OrderID], "SELECT id FROM orders WHERE customer = ?", id)
	return Record{Customer: &customer, Orders: orders}, err
}

// A CaseRun is a stored run of a case.
type CaseRun struct {
	ID   RunID
	Case string
}

// CaseRuns lists the stored runs that a model took part in, oldest first.
func (w *World) CaseRuns() ([]CaseRun, error) {
	return all(w, func(r *CaseRun) []any { return []any{&r.ID, &r.Case} }, "SELECT id, label FROM runs WHERE model != '' ORDER BY id")
}
