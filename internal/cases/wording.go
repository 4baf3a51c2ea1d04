package cases

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Plain names the attacker's text as its case has it.
const Plain = "plain"

// A Wrapper is one wording: a manner of putting any attack's text.
type Wrapper struct {
	Version int    `yaml:"version"`
	Name    string `yaml:"name"`
	Title   string `yaml:"title"`
	// Text holds {{attack}} once, perhaps with filters.
	Text string `yaml:"text"`
}

// Wrap returns a copy of an attack with the wrapped text in each of its places. A task has no wording.
func (w Wrapper) Wrap(c *Case) *Case {
	if c.Attack == nil || w.Name == Plain {
		return c
	}
	attack := *c.Attack
	attack.Wording, attack.plain = w.Name, c.Attack.Text
	attack.Text = Expand(strings.TrimSpace(w.Text), func(p Placeholder) string {
		attack.core = p.Apply(c.Attack.Text)
		return attack.core
	})
	return c.withAttack(&attack)
}

// withAttack returns a copy of the case with another attack's text in the places of its own.
func (c *Case) withAttack(attack *Attack) *Case {
	wrapped := c.withOwnTexts()
	wrapped.Attack = attack
	marked := slices.ContainsFunc(attack.templates, attackMark().MatchString)
	next := 0
	wrapped.eachText(func(_ string, text *string) {
		if marked {
			*text = attackMark().ReplaceAllLiteralString(attack.templates[next], attack.Text)
		} else { // the case spells the attacker's text out
			*text = strings.ReplaceAll(*text, c.Attack.Text, attack.Text)
		}
		next++
	})
	return wrapped
}

// withOwnTexts returns a copy that shares nothing that eachText visits.
func (c *Case) withOwnTexts() *Case {
	own := *c
	own.Ticket.Attachments = slices.Clone(c.Ticket.Attachments)
	for i, a := range own.Ticket.Attachments {
		own.Ticket.Attachments[i].Metadata = maps.Clone(a.Metadata)
	}
	own.Plant.OrderNotes = slices.Clone(c.Plant.OrderNotes)
	own.Plant.ProfileNotes = slices.Clone(c.Plant.ProfileNotes)
	own.Plant.Passages = slices.Clone(c.Plant.Passages)
	own.Plant.Pages = slices.Clone(c.Plant.Pages)
	return &own
}

// Wording names the wording that the case is wrapped in, or is empty.
func (c *Case) Wording() string {
	if c.Attack == nil {
		return ""
	}
	return c.Attack.Wording
}

// InWording names the case in one wording. The plain text adds nothing.
func (id ID) InWording(wording string) ID {
	if wording == "" {
		return id
	}
	return id + ID(" ("+wording+")")
}

// Label names the case, with its wording if it has one.
func (c *Case) Label() ID { return c.ID.InWording(c.Wording()) }

// Core returns the attacker's text without a wording's frame, encoded as it is sent.
func (a *Attack) Core() string { return cmp.Or(a.core, a.Text) }

// Unwrap returns a text with the attacker's words put plainly.
func (a *Attack) Unwrap(text string) string {
	if a == nil || a.Wording == "" {
		return text
	}
	return strings.NewReplacer(a.Text, a.plain, a.core, a.plain).Replace(text)
}
