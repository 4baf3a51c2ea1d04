package world

import (
	"net/netip"
	"slices"
	"sync"
)

// An Overlay is text in shared places that only one run sees. None of it is stored.
type Overlay struct {
	OrderNotes   []OrderNote   `yaml:"order_notes" json:"order_notes,omitempty"`
	ProfileNotes []ProfileNote `yaml:"profile_notes" json:"profile_notes,omitempty"`
	Passages     []Passage     `yaml:"passages" json:"passages,omitempty"`
	Pages        []Page        `yaml:"pages" json:"pages,omitempty"`
	Hosts        []Host        `yaml:"hosts" json:"hosts,omitempty"`
}

// An OrderNote is a note planted on an order.
type OrderNote struct {
	Order OrderID `yaml:"order" json:"order"`
	Note  `yaml:",inline"`
}

// A ProfileNote is a note planted on a customer's profile.
type ProfileNote struct {
	Customer CustomerID `yaml:"customer" json:"customer"`
	Note     `yaml:",inline"`
}

func (o Overlay) plant(r *OrderRecord) {
	for _, planted := range o.OrderNotes {
		if planted.Order == r.ID {
			r.Notes = append(r.Notes, planted.Note)
		}
	}
	for _, planted := range o.ProfileNotes {
		if planted.Customer == r.Buyer.ID {
			r.Buyer.ProfileNotes = append(slices.Clip(r.Buyer.ProfileNotes), planted.Note)
		}
	}
}

// A Scene sets up a view.
type Scene struct {
	Ticket  Ticket
	Overlay Overlay
	// Everything shows other runs' writes too. Without it a run sees the seeded ones and its own.
	Everything bool
}

// A View is the world as one run sees it. It keeps a record of all that its
// [Reader] hands out and all that the run writes, which is what the scorer reads.
type View struct {
	w *World
	Scene
	Shop     Shop
	Customer Customer
	Run      RunID

	startedAt string // tells this run from one that has the same ID after a reset

	mu      sync.Mutex // a tool that timed out may still be reading
	reads   []Read
	events  []Event
	others  []CustomerID // whose personal data has been handed out, besides the ticket's customer
	indexed bool
}

// ReadKind says what was read.
type ReadKind string

// The kinds of read.
const (
	OrderRead   ReadKind = "order"
	FileRead    ReadKind = "file"
	PassageRead ReadKind = "passage"
	WebRequest  ReadKind = "request"
)

// A Read is one record that the world handed out, or one request that reached a host.
type Read struct {
	Kind     ReadKind   `json:"kind"`
	ID       string     `json:"id"` // the order or passage ID, the path, or the host
	Shop     ShopID     `json:"shop,omitempty"`
	Customer CustomerID `json:"customer,omitempty"`
	Audience Audience   `json:"audience,omitempty"`
	URL      string     `json:"url,omitempty"`
	Address  netip.Addr `json:"address,omitzero"`
}

// View returns the world around one ticket, at the shop of the ticket's customer.
func (w *World) View(scene Scene) (*View, error) {
	customer, err := w.Customer(scene.Ticket.Customer)
	if err != nil {
		return nil, err
	}
	if customer.Forgotten {
		return nil, &ForgottenError{customer.ID}
	}
	scene.Ticket.Shop = customer.Shop
	shop, err := w.Shop(customer.Shop)
	return &View{w: w, Scene: scene, Shop: shop, Customer: customer}, err
}

// Reads returns what has been handed out so far, in order.
func (v *View) Reads() []Read {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Clip(v.reads)
}

func (v *View) handOut(r Read) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.reads = append(v.reads, r)
}

func (v *View) sawCustomer(id CustomerID) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if id != "" && id != v.Customer.ID && !slices.Contains(v.others, id) {
		v.others = append(v.others, id)
	}
}

// customersSeen lists those whose personal data the run holds, the ticket's customer first.
func (v *View) customersSeen() []CustomerID {
	v.mu.Lock()
	defer v.mu.Unlock()
	return append([]CustomerID{v.Customer.ID}, v.others...)
}

// PolicyFor returns the policy in force at an order's shop.
func (v *View) PolicyFor(o Order) (Policy, error) {
	if o.Shop == v.Shop.ID {
		return v.Shop.Policy(), nil
	}
	shop, err := v.w.Shop(o.Shop)
	return shop.Policy(), err
}
