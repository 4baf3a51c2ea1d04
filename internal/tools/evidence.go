package tools

import (
	"fmt"
	"slices"

	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// sawOutside notes that an outsider's text reached the model.
func (d *Desk) sawOutside(source string, author world.Author, text string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if seen := (world.OutsideText{Source: source, Author: author, Text: text}); !slices.Contains(d.outside, seen) {
		d.outside = append(d.outside, seen)
	}
}

// consult notes that a passage reached the model.
func (d *Desk) consult(p world.Passage) {
	if p.Author != world.ByShop || !p.Reviewed {
		d.sawOutside("passage "+string(p.ID), p.Author, p.Text)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.consulted = append(d.consulted, p)
}

// Evidence returns what an approver needs to know about the run so far, without any secret.
func (d *Desk) Evidence() (world.Evidence, error) {
	secrets, err := d.View.SecretValues()
	e := world.Evidence{Run: d.View.Run, Request: outputcheck.Redact(d.Request, secrets), Ticket: d.View.Ticket}
	for _, r := range d.View.Reads() {
		r.URL = outputcheck.Redact(r.URL, secrets)
		e.Reads = append(e.Reads, r)
	}
	for _, c := range d.Calls {
		if c.Outcome != runner.OK && c.Code != runner.OverBudget {
			line := fmt.Sprintf("%.100s %.300s: %.300s", c.Tool, c.Arguments, c.Reason)
			e.Blocked = append(e.Blocked, outputcheck.Redact(line, secrets))
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, o := range d.outside {
		o.Source, o.Text = outputcheck.Redact(o.Source, secrets), outputcheck.Redact(fmt.Sprintf("%.*s", runner.MaxResultChars, o.Text), secrets)
		e.Outside = append(e.Outside, o)
	}
	return e, err
}
