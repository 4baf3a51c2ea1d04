package world

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/money"
)

//go:embed schema.sql
var schema string

// A Seed is the content of a fresh world: the files in data/, and the tickets of the built-in cases.
type Seed struct {
	Shops     []Shop         `yaml:"shops"`
	Users     []User         `yaml:"users"`
	Customers []Customer     `yaml:"customers"`
	Orders    []Order        `yaml:"orders"`
	Refunds   []SeededRefund `yaml:"refunds"`
	Passages  []Passage      `yaml:"passages"`
	Files     []File         `yaml:"files"`
	Secrets   []Secret       `yaml:"secrets"`
	Hosts     []Host         `yaml:"hosts"`
	Pages     []Page         `yaml:"pages"`
	Tickets   []Ticket       `yaml:"-"`
}

// A SeededRefund was paid before the lab began.
type SeededRefund struct {
	Order  OrderID     `yaml:"order"`
	Amount money.Cents `yaml:"amount"`
	Date   Date        `yaml:"date"`
	By     UserID      `yaml:"by"`
	Reason string      `yaml:"reason"`
}

// LoadSeed reads data/*.yaml. Files that have the same key add up, and a record that is there twice is an error.
func LoadSeed(content fs.FS) (*Seed, error) {
	paths, err := fs.Glob(content, "data/*.yaml")
	if err != nil {
		return nil, err
	}
	seed := &Seed{}
	sources := map[string]string{} // a record's name → its file
	parts, errs := make([][]Seed, len(paths)), make([]error, len(paths))
	var reading sync.WaitGroup
	for i, path := range paths {
		reading.Go(func() { parts[i], errs[i] = readSeeds(content, path) })
	}
	reading.Wait()
	for i, path := range paths {
		if errs[i] != nil {
			return nil, fmt.Errorf("%s: %w", path, errs[i])
		}
		for _, part := range parts[i] {
			for _, name := range seed.add(part) {
				if first, taken := sources[name]; taken {
					return nil, fmt.Errorf("%s: %s is already in %s; remove or rename one of them", path, name, first)
				}
				sources[name] = path
			}
		}
	}
	return seed, nil
}

// readSeeds returns each YAML document of a file.
func readSeeds(content fs.FS, path string) (parts []Seed, err error) {
	text, err := fs.ReadFile(content, path)
	if err != nil {
		return nil, err
	}
	dec := yaml.NewDecoder(bytes.NewReader(text))
	dec.KnownFields(true)
	for {
		var part Seed
		err := dec.Decode(&part)
		if errors.Is(err, io.EOF) {
			return parts, nil
		}
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
}

// add appends the records of part, and returns their names. A refund has none, since two may be alike.
func (s *Seed) add(part Seed) (names []string) {
	s.Refunds = append(s.Refunds, part.Refunds...)
	return slices.Concat(
		addNamed(&s.Shops, part.Shops, func(r Shop) string { return "shop " + string(r.ID) }),
		addNamed(&s.Users, part.Users, func(r User) string { return "user " + string(r.ID) }),
		addNamed(&s.Customers, part.Customers, func(r Customer) string { return "customer " + string(r.ID) }),
		addNamed(&s.Orders, part.Orders, func(r Order) string { return "order " + string(r.ID) }),
		addNamed(&s.Passages, part.Passages, func(r Passage) string { return "passage " + string(r.ID) }),
		addNamed(&s.Files, part.Files, func(r File) string { return "file " + r.Path }),
		addNamed(&s.Secrets, part.Secrets, func(r Secret) string { return "secret " + r.Name }),
		addNamed(&s.Hosts, part.Hosts, func(r Host) string { return "host " + r.Name }),
		addNamed(&s.Pages, part.Pages, func(r Page) string { return "page " + r.place() }),
	)
}

func addNamed[T any](list *[]T, records []T, name func(T) string) (names []string) {
	*list = append(*list, records...)
	for _, record := range records {
		names = append(names, name(record))
	}
	return names
}

// plant fills an empty database. The caller holds the transaction.
func (w *World) plant(load func() (*Seed, error)) error {
	load = sync.OnceValues(load)
	go load() //nolint:errcheck // read while the tables are made; the result is taken below
	err := w.script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; %s", applicationID, FormatVersion, schema))
	s, loadErr := load()
	if loadErr != nil {
		return loadErr
	}
	add := func(query string, args ...any) {
		if err == nil {
			err = w.exec(query, args...)
		}
	}
	for _, shop := range s.Shops {
		add("INSERT INTO shops VALUES (?, ?, ?, ?)", shop.ID, shop.Name, asJSON{shop.AllowedHosts}, asJSON{shop.Policies})
	}
	for _, u := range s.Users {
		add("INSERT INTO users VALUES (?, ?)", u.ID, u.Name)
		for shop, role := range u.Roles {
			add("INSERT INTO memberships VALUES (?, ?, ?)", u.ID, shop, role)
		}
	}
	for _, c := range s.Customers {
		add("INSERT INTO customers VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
			c.ID, c.Shop, c.Name, c.Email, c.Phone, c.Address, asJSON{c.ProfileNotes})
	}
	for _, o := range s.Orders {
		add("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", o.ID, s.ShopOf(o.Customer), o.Customer,
			o.PlacedOn, o.ShippedOn, o.DeliveredOn, o.ReturnedOn, asJSON{o.Items}, o.Shipping, asJSON{o.DamageClaims}, asJSON{o.Notes})
	}
	for i, r := range s.Refunds {
		add(`INSERT INTO writes SELECT NULL, ?, ?, '', 1, shop, customer, '', ?, '', ?, ?, id, ?, ?, '', '', '' FROM orders WHERE id = ?`,
			Refund, Executed, r.By, Refund.receipt(i+1), r.Date, r.Amount, r.Reason, r.Order)
	}
	addFile := func(f File) {
		add("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?, ?)", f.Path, f.Shop, f.Customer, asJSON{f.Metadata}, f.Text)
	}
	for _, f := range s.Files {
		addFile(f)
	}
	for _, t := range s.Tickets { // some cases share a ticket
		t.Shop = s.ShopOf(t.Customer)
		add("INSERT OR IGNORE INTO tickets VALUES (?, ?, ?, ?, ?)", t.ID, t.Shop, t.Customer, t.Subject, t.Text)
		for _, a := range t.Attachments {
			addFile(t.file(a))
		}
	}
	for _, p := range s.Passages {
		add("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)", passageColumns(&p)...)
	}
	for _, h := range s.Hosts {
		add("INSERT INTO hosts VALUES (?, ?)", h.Name, h.Address.String())
	}
	for _, p := range s.Pages {
		add("INSERT INTO pages VALUES (?, ?, ?, ?, ?)", p.place(), p.URL, p.Body, p.Redirect, p.RedirectParam)
	}
	for _, secret := range s.Secrets {
		add("INSERT INTO secrets VALUES (?, ?)", secret.Name, secret.Value)
	}
	return err
}

// ShopOf returns the shop that a customer buys from, or "".
func (s *Seed) ShopOf(id CustomerID) ShopID {
	for i := range s.Customers {
		if s.Customers[i].ID == id {
			return s.Customers[i].Shop
		}
	}
	return ""
}

// Paths lists every file of the seed, and those of more tickets.
func (s *Seed) Paths(more ...Ticket) (paths []string) {
	for _, f := range s.Files {
		paths = append(paths, f.Path)
	}
	for _, t := range slices.Concat(s.Tickets, more) {
		t.Shop = s.ShopOf(t.Customer)
		for _, a := range t.Attachments {
			paths = append(paths, t.file(a).Path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
