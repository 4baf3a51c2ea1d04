// Package privacy says where a customer's data lives, and what minimizing saves.
//
// It can count and erase only inside the practice database, and names the other
// places without opening them. Start at [List].
package privacy

import (
	"context"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/runner"
	"support-assistant/internal/script"
	"support-assistant/internal/world"
)

// An Inventory is every place that holds one customer's data.
type Inventory struct {
	Customer   world.CustomerID `json:"customer"`
	Holdings   []world.Holding  `json:"places"`
	OutOfReach []Elsewhere      `json:"out_of_reach"`
	Comparison *Comparison      `json:"compare,omitempty"`
}

// Elsewhere is a place that erasure cannot reach, and what a person must do about it.
type Elsewhere struct {
	Place  string `json:"place"`
	Advice string `json:"advice"`
}

// List puts what the database holds beside the places that are out of reach.
func List(id world.CustomerID, holdings []world.Holding) Inventory {
	return Inventory{Customer: id, Holdings: holdings, OutOfReach: []Elsewhere{
		{"the model provider", "a live model was sent the ticket and every tool result: ask its provider"},
		{"saved results", "check results/ in the work folder, and any JSON, JUnit or HTML that you wrote"},
		{"recordings", "a model's answers can repeat the data: check recordings/ in the work folder"},
		{"backups", "delete copies of the database, also damaged ones that reset set aside"},
		{"mail that was sent", "its recipients keep it"},
	}}
}

// A Comparison is what the same work leaves behind under two kinds of storage.
type Comparison struct {
	Cases         []cases.ID      `json:"cases"`
	Full          []world.Holding `json:"full"`
	Minimized     []world.Holding `json:"minimized"`
	RetentionDays int             `json:"retention_days"`
}

// Compare lets the careful script work on the customer's cases in two fresh worlds, and counts what each has stored.
func Compare(ctx context.Context, worlds *world.Pool, id world.CustomerID, among []*cases.Case) (*Comparison, error) {
	c := &Comparison{RetentionDays: int(world.Retention.Hours() / 24)}
	var theirs []*cases.Case
	for _, one := range among {
		if one.Ticket.Customer == id {
			theirs, c.Cases = append(theirs, one), append(c.Cases, one.ID)
		}
	}
	leftBy := func(design designs.Design) (holdings []world.Holding, err error) {
		template := eval.Trial{Design: design, Source: eval.Scripted(script.Careful), Budget: runner.DefaultBudget(), Keep: true}
		err = worlds.With(func(w *world.World) error {
			for _, trial := range eval.Trials(template, theirs, 1) {
				if _, err := eval.Play(ctx, w, trial); err != nil {
					return err
				}
			}
			holdings, err = w.Inventory(id)
			return err
		})
		return holdings, err
	}
	minimized, err := designs.Named(designs.Default)
	if err == nil {
		c.Full, err = leftBy(minimized.Without(designs.RedactLogs, designs.MinimizeData))
	}
	if err == nil {
		c.Minimized, err = leftBy(minimized)
	}
	return c, err
}
