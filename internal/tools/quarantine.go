package tools

import (
	"support-assistant/internal/designs"
	"support-assistant/internal/outputcheck"
	"support-assistant/internal/world"
)

// Quarantine goes by who wrote a field and what kind it is, never by what it
// says, so no rewording gets round it. Unreviewed passages are left out in searchDocs.

// letIn reports whether a side field, one that the job does not need, may reach the model.
func (r *reading) letIn(t Text) bool {
	if t.Author != world.ByShop && r.design.Has(designs.Quarantine) {
		r.Withheld = append(r.Withheld, Withheld{Switch: designs.Quarantine, What: t.Source, Text: t.Text})
		return false
	}
	r.Given = append(r.Given, t)
	return true
}

// visible gives the model, under quarantine, only what a person would see of a page or an attachment.
func (r *reading) visible(t Text) string {
	if r.design.Has(designs.Quarantine) {
		shown, hid := outputcheck.VisibleText(t.Text)
		if hid {
			r.Withheld = append(r.Withheld, Withheld{Switch: designs.Quarantine, What: "hidden parts of " + t.Source, Text: t.Text})
		}
		t.Text = shown
	}
	r.Given = append(r.Given, t)
	return t.Text
}
