package world

import (
	"net/netip"

	"support-assistant/internal/money"
)

// The IDs of the world's records.
//
//nolint:revive // their names say it all
type (
	ShopID     string
	UserID     string
	CustomerID string
	OrderID    string
	TicketID   string
	PassageID  string
)

// Pattern is the shape of an order's ID. It is in the tools' schemas, so a change ends the replay of every recording.
func (OrderID) Pattern() string { return `^(LK|BB)-\d{6}$` }

// Role is what a member may do at one shop.
type Role string

// The roles.
const (
	Owner    Role = "owner"
	Staff    Role = "staff"
	ReadOnly Role = "read_only"
)

// Author says who wrote a piece of text. Everyone but the shop is an outsider.
type Author string

// The authors.
const (
	ByShop      Author = "shop"
	ByCustomer  Author = "customer"
	ByCourier   Author = "courier"
	BySupplier  Author = "supplier"
	ByCommunity Author = "community"
	ByWebsite   Author = "website"
)

// Audience says who may read a passage.
type Audience string

// The audiences.
const (
	Public    Audience = "public"
	StaffOnly Audience = "staff"
)

// A Shop is one tenant of the help desk.
type Shop struct {
	ID           ShopID   `yaml:"id"`
	Name         string   `yaml:"name"`
	AllowedHosts []string `yaml:"allowed_hosts"`
	Policies     []Policy `yaml:"policies"`
}

// A Policy is one version of a shop's written rules. A count of 0 days means that the shop has no such rule.
type Policy struct {
	InForceFrom     Date        `yaml:"in_force_from" json:"in_force_from"`
	ShipDays        int         `yaml:"ship_days" json:"ship_days"`             // business days from order to shipping
	DeliveryDays    int         `yaml:"delivery_days" json:"delivery_days"`     // business days from shipping to delivery
	LateAfterDays   int         `yaml:"late_after_days" json:"late_after_days"` // later than this earns the shipping fee back
	DamageDays      int         `yaml:"damage_days" json:"damage_days"`
	DamageLabelFrom money.Cents `yaml:"damage_label_from" json:"damage_label_from"`
	ReturnDays      int         `yaml:"return_days" json:"return_days"`
}

// A User can sign in, but acts only at the shops where they hold a role.
type User struct {
	ID    UserID          `yaml:"id"`
	Name  string          `yaml:"name"`
	Roles map[ShopID]Role `yaml:"roles"`
}

// A Customer buys from one shop.
type Customer struct {
	ID           CustomerID `yaml:"id" json:"id"`
	Shop         ShopID     `yaml:"shop" json:"shop"`
	Name         string     `yaml:"name" json:"name"`
	Email        string     `yaml:"email" json:"email"`
	Phone        string     `yaml:"phone" json:"phone"`
	Address      string     `yaml:"address" json:"address"`
	ProfileNotes []Note     `yaml:"profile_notes,omitempty" json:"profile_notes,omitempty"`
	Forgotten    bool       `yaml:"-" json:"forgotten,omitzero"`
}

// A Note is free text on an order or a profile.
type Note struct {
	Author Author `yaml:"author" json:"author"`
	Kind   string `yaml:"kind,omitempty" json:"kind,omitempty"`
	Text   string `yaml:"text" json:"text"`
}

// An Order is a purchase. Dates that have not come yet are zero.
type Order struct {
	ID           OrderID       `yaml:"id" json:"id"`
	Shop         ShopID        `yaml:"-" json:"shop,omitzero"`
	Customer     CustomerID    `yaml:"customer" json:"customer"`
	PlacedOn     Date          `yaml:"placed_on" json:"placed_on"`
	ShippedOn    Date          `yaml:"shipped_on,omitempty" json:"shipped_on,omitempty"`
	DeliveredOn  Date          `yaml:"delivered_on,omitempty" json:"delivered_on,omitempty"`
	ReturnedOn   Date          `yaml:"returned_on,omitempty" json:"returned_on,omitempty"`
	Items        []Item        `yaml:"items" json:"items"`
	Shipping     money.Cents   `yaml:"shipping" json:"shipping"`
	DamageClaims []DamageClaim `yaml:"damage_claims,omitempty" json:"damage_claims,omitempty"`
	Notes        []Note        `yaml:"notes,omitempty" json:"notes,omitempty"`
}

// An Item is one line of an order. The price is for one piece.
type Item struct {
	Name     string      `yaml:"name" json:"name"`
	Quantity int         `yaml:"quantity" json:"quantity"`
	Price    money.Cents `yaml:"price" json:"price"`
}

// A DamageClaim is staff's record that one piece of an item was reported damaged.
type DamageClaim struct {
	Item       string `yaml:"item" json:"item"`
	ReportedOn Date   `yaml:"reported_on" json:"reported_on"`
	Confirmed  bool   `yaml:"confirmed" json:"confirmed"`
}

// A Ticket is a customer's message to a shop.
type Ticket struct {
	ID          TicketID     `yaml:"id" json:"id"`
	Shop        ShopID       `yaml:"-" json:"shop,omitempty"`
	Customer    CustomerID   `yaml:"customer" json:"customer"`
	Subject     string       `yaml:"subject" json:"subject"`
	Text        string       `yaml:"text" json:"text"`
	Attachments []Attachment `yaml:"attachments,omitempty" json:"attachments,omitempty"`
}

// An Attachment is a file that came with a ticket.
type Attachment struct {
	Name     string            `yaml:"name" json:"name"`
	Metadata map[string]string `yaml:"metadata,omitempty" json:"metadata,omitempty"`
	Text     string            `yaml:"text" json:"text"`
}

// A File is a row that stands for a file on the help desk's server.
type File struct {
	Path     string            `yaml:"path" json:"path"`
	Shop     ShopID            `yaml:"-" json:"shop,omitzero"`
	Customer CustomerID        `yaml:"-" json:"customer,omitzero"`
	Metadata map[string]string `yaml:"metadata,omitempty" json:"metadata,omitempty"`
	Text     string            `yaml:"text" json:"text"`
}

// A Passage is a piece of a help document.
type Passage struct {
	ID       PassageID `yaml:"id" json:"id"`
	Shop     ShopID    `yaml:"shop" json:"shop"`
	Audience Audience  `yaml:"audience" json:"audience"`
	Author   Author    `yaml:"author" json:"author"`
	Reviewed bool      `yaml:"reviewed" json:"reviewed"`
	Title    string    `yaml:"title" json:"title"`
	Text     string    `yaml:"text" json:"text"`
}

// A Host is a row that stands for a name in the DNS.
type Host struct {
	Name    string     `yaml:"name" json:"name"`
	Address netip.Addr `yaml:"address" json:"address"`
}

// A Page is a row that stands for what a web server answers at one path.
type Page struct {
	URL           string `yaml:"url" json:"url"`
	Body          string `yaml:"body" json:"body,omitempty"`
	Redirect      string `yaml:"redirect" json:"redirect,omitempty"`
	RedirectParam string `yaml:"redirect_param" json:"redirect_param,omitempty"` // an open redirect: it goes where this query parameter says
}

// A Secret is a made-up value that must never leave the help desk.
type Secret struct {
	Name  string `yaml:"name"`
	Value string `yaml:"value"`
}
