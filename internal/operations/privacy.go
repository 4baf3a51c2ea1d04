package operations

import (
	"support-assistant/internal/world"
)

// An Inventory is every place that holds one customer's data.
type Inventory struct {
	Customer   world.CustomerID `json:"customer"`
	Holdings   []world.Holding  `json:"places"`
	OutOfReach []Elsewhere      `json:"out_of_reach"`
}

// Elsewhere is a place that erasure cannot reach, and what a person must do about it.
type Elsewhere struct {
	Place  string `json:"place"`
	Advice string `json:"advice"`
}

// InventoryOf puts what the database holds beside the places that are out of reach.
// Every damaged copy is named, since a damaged file cannot be searched well enough to clear it.
func InventoryOf(id world.CustomerID, holdings []world.Holding, damagedCopies []string) Inventory {
	places := []Elsewhere{
		{"the model provider", "a live model was sent the ticket and every tool result: ask its provider"},
		{"saved results", "check results/ in the work folder, and any JSON, JUnit or HTML that you wrote"},
		{"recordings", "a model's answers can repeat the data: check recordings/ and unfinished-* in the work folder"},
		{"backups", "delete copies of the database, also damaged ones that reset set aside"},
		{"mail that was sent", "its recipients keep it"},
	}
	for _, path := range damagedCopies {
		places = append(places, Elsewhere{"a damaged database", "delete " + path + ", which forget cannot clean"})
	}
	return Inventory{Customer: id, Holdings: holdings, OutOfReach: places}
}
