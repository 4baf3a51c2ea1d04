package tools

import (
	"fmt"
	"slices"

	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Evidence returns what an approver needs to know about the run so far, without any secret.
func (b *Boundary) Evidence() (world.Evidence, error) {
	secrets, err := b.World.SecretValues()
	redact := func(format string, a ...any) string { return outputcheck.Redact(fmt.Sprintf(format, a...), secrets) }

	e := world.Evidence{Run: b.View.Run, Request: redact("%s", b.request), Ticket: b.View.Ticket}
	for _, r := range b.View.Reads() {
		r.URL = redact("%s", r.URL)
		e.Reads = append(e.Reads, r)
	}
	for _, c := range b.Trace.Calls {
		if c.Outcome != runner.OK && c.Code != runner.OverBudget {
			e.Blocked = append(e.Blocked, redact("%.100s %.300s: %.300s", c.Tool, c.Arguments, c.Reason))
		}
	}
	for _, t := range b.Trace.given() {
		if t.Author == world.ByShop && t.Origin != Outside {
			continue
		}
		text := world.OutsideText{Source: redact("%s", t.Source), Author: t.Author, Text: redact("%.*s", runner.MaxResultChars, t.Text)}
		if !slices.Contains(e.Outside, text) {
			e.Outside = append(e.Outside, text)
		}
	}
	return e, err
}
