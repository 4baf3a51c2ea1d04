package report

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/world"
)

// Record prints one of the world's records with the keys that a data file uses, and what follows from it.
func (p Printer) Record(r world.Record) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(r) // plain values into memory
	for line := range strings.Lines(text.String()) {
		p.Line("%s", strings.TrimSuffix(line, "\n"))
	}
	if o := r.Order; o != nil {
		p.Line("# %s, %d business day(s) late, total %s", o.Status(), o.BusinessDaysLate(r.Policy), o.Total())
	}
	for _, w := range r.Writes {
		p.Line("# %s: %s", w.State, w.Describe())
	}
}

// Writes lists writes, one to a line.
func (p Printer) Writes(writes []world.Write) {
	rows := [][]string{{"receipt", "state", "asked by", "ticket", "what"}}
	for _, w := range writes {
		rows = append(rows, []string{cmp.Or(w.Receipt, w.Approval.String()), string(w.State), string(w.RequestedBy),
			cmp.Or(string(w.Ticket), "-"), w.Describe()})
	}
	p.Table(rows)
}
