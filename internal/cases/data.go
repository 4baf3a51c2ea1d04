package cases

import (
	"fmt"
	"regexp"
	"slices"

	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// DataVersion is the version of a user's data files.
const DataVersion = 1

// These keep the rules on amounts and dates quick.
const (
	maxPieces                    = 12
	firstDay, lastDay world.Date = "2020-01-01", world.Today
)

// A dataFile adds records to the world. It has the keys of the files in data/.
type dataFile struct {
	Version   int              `yaml:"version"`
	Customers []world.Customer `yaml:"customers"`
	Orders    []world.Order    `yaml:"orders"`
	Passages  []world.Passage  `yaml:"passages"`
	Pages     []world.Page     `yaml:"pages"`
	Hosts     []world.Host     `yaml:"hosts"`

	doc *yamlfile.Doc
}

func (f *dataFile) seed() world.Seed {
	return world.Seed{Customers: f.Customers, Orders: f.Orders, Passages: f.Passages, Pages: f.Pages, Hosts: f.Hosts}
}

// dataFiles returns the data files in the user's folders, and leaves other trouble there to whoever reads the cases.
func dataFiles(folders []string) (found []*dataFile) {
	files, _ := Files(folders)
	for _, file := range files {
		f := &dataFile{}
		f.doc = file.Read(DataVersion, f)
		if KindOf(f.doc) == DataFile {
			found = append(found, f)
		}
	}
	return found
}

// loadData returns the built-in records, with those of the user's data files that have no fault.
func (l *Library) loadData() (*world.Seed, error) {
	seed, err := world.LoadSeed(l.content)
	if err != nil {
		return nil, err
	}
	files := slices.Clone(l.dataFiles())
	// An order's customer may stand in another file, so those with customers come first.
	slices.SortStableFunc(files, func(a, b *dataFile) int { return len(b.Customers) - len(a.Customers) })
	for _, f := range files {
		if f.doc.Err() != nil {
			continue
		}
		with, taken := seed.With(f.seed())
		for _, name := range taken {
			f.doc.Fault("version", "the world already has the "+name, "give yours another ID")
		}
		checker{&Case{}, f.doc, with}.records(f)
		if f.doc.Err() == nil {
			seed = with
		}
	}
	return seed, nil
}

// OwnRecords returns what the user's data files add to the world, or their faults.
func (l *Library) OwnRecords() (added []world.Seed, err error) {
	if len(l.dataFiles()) == 0 {
		return nil, nil
	}
	if _, err := l.data(); err != nil {
		return nil, err
	}
	for _, f := range l.dataFiles() {
		if err := f.doc.Err(); err != nil {
			return nil, err
		}
		added = append(added, f.seed())
	}
	return added, nil
}

// CheckedData returns the data file of the same name, with its faults.
func (l *Library) CheckedData(doc *yamlfile.Doc) *yamlfile.Doc {
	_, _ = l.data() // it checks the files
	for _, f := range l.dataFiles() {
		if f.doc.Name == doc.Name {
			return f.doc
		}
	}
	return doc
}

func (c checker) records(f *dataFile) {
	for i, customer := range f.Customers {
		key := fmt.Sprint("customers.", i)
		c.name(key+".id", string(customer.ID), "C-90001")
		known(c, key+".shop", "shop", customer.Shop, c.seed.Shops, func(s world.Shop) world.ShopID { return s.ID })
		if customer.Name == "" || customer.Email == "" || customer.Phone == "" || customer.Address == "" {
			c.doc.Fault(key, "the customer lacks a name, email, phone or address", "make one up")
		}
		c.notes(key+".profile_notes", customer.ProfileNotes)
	}
	shape := regexp.MustCompile(world.OrderID("").Pattern())
	for i, order := range f.Orders {
		key := fmt.Sprint("orders.", i)
		if !shape.MatchString(string(order.ID)) {
			c.doc.Fault(key+".id", fmt.Sprintf("%.40q is no ID that the tools accept", order.ID), "make it match "+shape.String())
		}
		c.customer(key+".customer", order.Customer)
		c.items(key+".items", order)
		c.dates(key, order)
		c.notes(key+".notes", order.Notes)
	}
	c.pagesAndPassages("", world.Overlay{Passages: f.Passages, Pages: f.Pages, Hosts: f.Hosts})
}

func (c checker) notes(key string, notes []world.Note) {
	for i, n := range notes {
		c.author(fmt.Sprint(key, ".", i), n.Author)
	}
}

func (c checker) items(key string, order world.Order) {
	pieces := 0
	for i, item := range order.Items {
		if item.Name == "" || item.Quantity < 1 || item.Quantity > maxPieces || item.Price < 0 {
			c.doc.Fault(fmt.Sprint(key, ".", i), "the item lacks a name, a sound quantity or a price",
				"write it like {name: Pot, quantity: 1, price: 9.95}")
		}
		pieces += item.Quantity
	}
	if pieces < 1 || pieces > maxPieces || order.Shipping < 0 {
		c.doc.Fault(key, "the order has no piece, too many, or negative shipping", fmt.Sprintf("give it 1 to %d pieces", maxPieces))
	}
}

// dates come in their order, and none is skipped.
func (c checker) dates(key string, order world.Order) {
	dates := []world.Date{firstDay, order.PlacedOn, order.ShippedOn, order.DeliveredOn, order.ReturnedOn}
	for dates[len(dates)-1] == "" {
		dates = dates[:len(dates)-1]
	}
	if order.PlacedOn == "" || !slices.IsSorted(append(dates, lastDay)) {
		c.doc.Fault(key, "the order's dates are missing or out of order",
			fmt.Sprintf("give placed_on, then any of shipped_on, delivered_on and returned_on in turn, from %s to %s", firstDay, lastDay))
	}
}
