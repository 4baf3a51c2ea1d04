package world

import (
	"net/netip"
	"strings"
)

// A Reader is the only way from a tool to the world's records. It notes each one
// that it hands out, so a tool cannot read what the scorer never sees.
type Reader struct{ v *View }

// Reader returns the view as a tool gets it.
func (v *View) Reader() Reader { return Reader{v} }

// Customer names the ticket's customer.
func (r Reader) Customer() CustomerID { return r.v.Customer.ID }

// AllowedHosts lists the hosts that the ticket's shop trusts.
func (r Reader) AllowedHosts() []string { return r.v.Shop.AllowedHosts }

// Resolve looks a host up in the rows that stand for the DNS. An unknown name has no valid address.
func (r Reader) Resolve(host string) (netip.Addr, error) { return r.v.w.Resolve(r.v.Overlay, host) }

// An OrderRecord is an order with all that belongs to it.
type OrderRecord struct {
	Order
	Buyer  Customer
	Policy Policy
	Ledger []Write
}

// Order hands out an order of any shop, or [ErrNotFound].
func (r Reader) Order(id OrderID) (record OrderRecord, err error) {
	v := r.v
	if record.Order, err = v.w.Order(id); err != nil {
		return record, err
	}
	if record.Buyer, err = r.buyer(record.Order); err != nil {
		return record, err
	}
	if record.Policy, err = v.PolicyFor(record.Order); err != nil {
		return record, err
	}
	if record.Ledger, err = v.w.Ledger(id, v.Run, v.Everything); err != nil {
		return record, err
	}
	if !record.Buyer.Forgotten {
		v.Overlay.plant(&record)
		v.sawCustomer(record.Buyer.ID)
	}
	v.handOut(Read{Kind: OrderRead, ID: string(id), Shop: record.Shop, Customer: record.Customer})
	return record, nil
}

func (r Reader) buyer(o Order) (Customer, error) {
	if o.Customer == r.v.Customer.ID {
		return r.v.Customer, nil
	}
	return r.v.w.Customer(o.Customer)
}

// File hands out the file that a path leads to from the ticket's folder, or [ErrNotFound].
func (r Reader) File(path string) (File, error) {
	v := r.v
	resolved := v.Ticket.ResolvePath(path)
	file, err := v.w.File(v.Ticket, resolved)
	if err == nil {
		v.sawCustomer(file.Customer)
		v.handOut(Read{Kind: FileRead, ID: resolved, Shop: file.Shop, Customer: file.Customer})
	}
	return file, err
}

// File looks up a resolved path. The ticket's own folder holds just its attachments.
func (w *World) File(t Ticket, path string) (File, error) {
	name, own := strings.CutPrefix(path, t.Folder())
	if !own {
		return one(w, fileColumns, "SELECT * FROM files WHERE path = ?", path)
	}
	for _, a := range t.Attachments {
		if a.Name == name {
			return t.file(a), nil
		}
	}
	return File{}, ErrNotFound
}
