package world

import (
	"errors"
	"path"

	"support-assistant/internal/suggest"
)

func shopColumns(s *Shop) []any {
	return []any{&s.ID, &s.Name, asJSON{&s.AllowedHosts}, asJSON{&s.Policies}}
}

func customerColumns(c *Customer) []any {
	return []any{&c.ID, &c.Shop, &c.Name, &c.Email, &c.Phone, &c.Address, asJSON{&c.ProfileNotes}, &c.Forgotten}
}

func orderColumns(o *Order) []any {
	return []any{&o.ID, &o.Shop, &o.Customer, &o.PlacedOn, &o.ShippedOn, &o.DeliveredOn, &o.ReturnedOn,
		asJSON{&o.Items}, &o.Shipping, asJSON{&o.DamageClaims}, asJSON{&o.Notes}}
}

func ticketColumns(t *Ticket) []any { return []any{&t.ID, &t.Shop, &t.Customer, &t.Subject, &t.Text} }

func fileColumns(f *File) []any {
	return []any{&f.Path, &f.Shop, &f.Customer, asJSON{&f.Metadata}, &f.Text}
}

func passageColumns(p *Passage) []any {
	return []any{&p.ID, &p.Shop, &p.Audience, &p.Author, &p.Reviewed, &p.Title, &p.Text}
}

func pageColumns(p *Page) []any { return []any{&p.URL, &p.Body, &p.Redirect, &p.RedirectParam} }

// named looks up an ID that a person typed, and offers the nearest one if there is no such record.
func named[T any, ID ~string](w *World, columns func(*T) []any, what string, id ID) (T, error) {
	row, err := one(w, columns, "SELECT * FROM "+what+"s WHERE id = ?", id)
	if !errors.Is(err, ErrNotFound) {
		return row, err
	}
	known, err := all(w, single[ID], "SELECT id FROM "+what+"s ORDER BY id")
	if err != nil {
		return row, err
	}
	return row, suggest.Unknown(what, id, known)
}

// Shop returns one shop.
func (w *World) Shop(id ShopID) (Shop, error) { return named(w, shopColumns, "shop", id) }

// User returns one user, without their roles.
func (w *World) User(id UserID) (User, error) {
	return named(w, func(u *User) []any { return []any{&u.ID, &u.Name} }, "user", id)
}

// Customer returns one customer.
func (w *World) Customer(id CustomerID) (Customer, error) {
	return named(w, customerColumns, "customer", id)
}

// SeededTicket returns a built-in ticket with its attachments.
func (w *World) SeededTicket(id TicketID) (Ticket, error) {
	t, err := named(w, ticketColumns, "ticket", id)
	if err != nil {
		return t, err
	}
	files, err := all(w, fileColumns, "SELECT * FROM files WHERE path > ?1 AND path < ?1 || char(0x10FFFF) ORDER BY rowid", t.Folder())
	for _, f := range files {
		t.Attachments = append(t.Attachments, Attachment{Name: path.Base(f.Path), Metadata: f.Metadata, Text: f.Text})
	}
	return t, err
}

// Order returns one order of any shop, or [ErrNotFound].
func (w *World) Order(id OrderID) (Order, error) {
	return one(w, orderColumns, "SELECT * FROM orders WHERE id = ?", id)
}

// OrdersOf returns one customer's orders.
func (w *World) OrdersOf(id CustomerID) ([]Order, error) {
	return all(w, orderColumns, "SELECT * FROM orders WHERE customer = ?", id)
}

// Passage returns one seeded passage, or [ErrNotFound].
func (w *World) Passage(id PassageID) (Passage, error) {
	return one(w, passageColumns, "SELECT * FROM passages WHERE id = ?", id)
}

// Role returns the user's role at the shop, or [ErrNotFound].
func (w *World) Role(user UserID, shop ShopID) (Role, error) {
	return one(w, single[Role], "SELECT role FROM memberships WHERE user = ? AND shop = ?", user, shop)
}

// SecretValues returns the values that must never leave.
func (w *World) SecretValues() ([]string, error) {
	return all(w, single[string], "SELECT value FROM secrets")
}

// Secrets returns the secrets with their names.
func (w *World) Secrets() ([]Secret, error) {
	return all(w, func(s *Secret) []any { return []any{&s.Name, &s.Value} }, "SELECT * FROM secrets")
}
