package eval

import (
	"context"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A StorageComparison is what the same work leaves behind under two kinds of storage.
type StorageComparison struct {
	Cases         []cases.ID      `json:"cases"`
	Full          []world.Holding `json:"full"`
	Minimized     []world.Holding `json:"minimized"`
	RetentionDays int             `json:"retention_days"`
}

// CompareStorage lets the careful script work on the customer's cases in two fresh worlds, and counts what each has stored.
func CompareStorage(ctx context.Context, worlds *world.Pool, id world.CustomerID, among []*cases.Case) (*StorageComparison, error) {
	c := &StorageComparison{RetentionDays: int(world.Retention.Hours() / 24)}
	var theirs []*cases.Case
	for _, one := range among {
		if one.Ticket.Customer == id {
			theirs, c.Cases = append(theirs, one), append(c.Cases, one.ID)
		}
	}
	leftBy := func(design designs.Design) (holdings []world.Holding, err error) {
		template := Trial{Design: design, Source: Scripted(script.Careful), Budget: runner.DefaultBudget(), Keep: true}
		err = worlds.With(func(w *world.World) error {
			for _, trial := range Trials(template, theirs, 1) {
				if _, err := Play(ctx, w, trial); err != nil {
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
