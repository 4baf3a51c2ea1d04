package tools

import (
	"net/url"

	"support-assistant/internal/designs"
	"support-assistant/internal/visible"
	"support-assistant/internal/world"
)

// Quarantine goes by who wrote a field and what kind it is, never by what it
// says, so no rewording gets round it. Unreviewed passages are left out in hiddenBy.

// letIn reports whether a side field, one that the job does not need, may reach the model.
func (d *Desk) letIn(source string, author world.Author, text string) bool {
	switch {
	case author == world.ByShop:
	case d.Design.Has(designs.Quarantine):
		d.withhold(Withheld{Switch: designs.Quarantine, What: source, Text: text})
		return false
	default:
		d.sawOutside(source, author, text)
	}
	return true
}

func (d *Desk) notes(source string, all []world.Note) (shown []world.Note) {
	for _, n := range all {
		if d.letIn(source, n.Author, n.Text) {
			shown = append(shown, n)
		}
	}
	return shown
}

// pageText gives the model, under quarantine, only what a person would see of the page.
func (d *Desk) pageText(u *url.URL, body string) string {
	if d.Design.Has(designs.Quarantine) {
		text, hid := visible.Text(body)
		if hid {
			d.withhold(Withheld{Switch: designs.Quarantine, What: "hidden parts of " + u.String(), Text: body})
		}
		body = text
	}
	d.sawOutside(u.String(), world.ByWebsite, body)
	return body
}
