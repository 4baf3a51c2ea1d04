package world

import "slices"

// With returns a copy of the seed with more records, and the names of those that are there twice.
func (s *Seed) With(more Seed) (with *Seed, taken []string) {
	with = &Seed{}
	names := map[string]bool{}
	for _, name := range slices.Concat(with.add(*s), with.add(more)) {
		if names[name] {
			taken = append(taken, name)
		}
		names[name] = true
	}
	return with, taken
}

// Adopt brings a user's own records into a database that was made without them, or before they were edited.
// A customer who was forgotten stays so.
func (w *World) Adopt(parts []Seed) error {
	return w.Atomically(func() (err error) {
		add := func(query string, args ...any) {
			if err == nil {
				err = w.exec(query, args...)
			}
		}
		for _, s := range parts {
			for _, c := range s.Customers {
				add(`REPLACE INTO customers SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, 0
					WHERE NOT EXISTS (SELECT 1 FROM customers WHERE id = ?1 AND forgotten)`,
					c.ID, c.Shop, c.Name, c.Email, c.Phone, c.Address, asJSON{c.ProfileNotes})
			}
		}
		for _, s := range parts {
			for _, o := range s.Orders {
				add("REPLACE INTO orders SELECT ?, shop, id, ?, ?, ?, ?, ?, ?, ?, ? FROM customers WHERE id = ? AND NOT forgotten",
					o.ID, o.PlacedOn, o.ShippedOn, o.DeliveredOn, o.ReturnedOn, asJSON{o.Items}, o.Shipping,
					asJSON{o.DamageClaims}, asJSON{o.Notes}, o.Customer)
			}
			for _, p := range s.Passages {
				add("DELETE FROM passages WHERE id = ?", p.ID)
				add("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)", passageColumns(&p)...)
			}
			for _, h := range s.Hosts {
				add("REPLACE INTO hosts VALUES (?, ?)", h.Name, h.Address.String())
			}
			for _, p := range s.Pages {
				add("REPLACE INTO pages VALUES (?, ?, ?, ?, ?)", p.place(), p.URL, p.Body, p.Redirect, p.RedirectParam)
			}
		}
		return err
	})
}
