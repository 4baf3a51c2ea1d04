package report

import (
	"fmt"

	"support-assistant/internal/eval"
	"support-assistant/internal/operations"
	"support-assistant/internal/world"
)

// Inventory prints where a customer's data lives.
func (p Printer) Inventory(inv operations.Inventory, c *eval.StorageComparison) {
	p.Styled(Bold, "Data of customer %s", inv.Customer)
	rows := [][]string{{"place", "rows"}}
	if c != nil {
		rows[0] = []string{"place", "now", "full", "minimized"}
	}
	rows[0] = append(rows[0], "on forget", "holds")
	for i, h := range inv.Holdings {
		row := []string{h.Place, fmt.Sprint(h.Rows)}
		if c != nil {
			row = append(row, fmt.Sprint(c.Full[i].Rows), fmt.Sprint(c.Minimized[i].Rows))
		}
		fate := "removed"
		if h.KeptFor != "" {
			fate = "kept"
		}
		rows = append(rows, append(row, fate, h.Holds))
	}
	p.Table(rows)
	if c != nil {
		p.Line("")
		p.Line("full and minimized are fresh worlds after the scripted model careful worked on their cases: %s.", List(c.Cases))
		p.Line("A full run is kept until it is erased. A minimized run keeps its outcome only, and expires after %d days.", c.RetentionDays)
	}
	p.outOfReach(inv)
}

// Erasure prints what forgetting a customer removed, kept and could not reach.
func (p Printer) Erasure(inv operations.Inventory) {
	p.Styled(Bold, "Customer %s is forgotten.", inv.Customer)
	var removed, kept []string
	for _, h := range inv.Holdings {
		switch line := holding(h); {
		case h.Rows == 0:
		case h.KeptFor == "":
			removed = append(removed, line)
		default:
			kept = append(kept, line+", for "+h.KeptFor)
		}
	}
	p.section("Removed", removed)
	p.section("Kept, under the customer's ID alone", kept)
	p.outOfReach(inv)
}

func holding(h world.Holding) string { return fmt.Sprintf("%s (%d): %s", h.Place, h.Rows, h.Holds) }

func (p Printer) outOfReach(inv operations.Inventory) {
	p.Heading("Out of reach")
	var rows [][]string
	for _, e := range inv.OutOfReach {
		rows = append(rows, []string{"  " + e.Place, e.Advice})
	}
	p.Table(rows)
}
