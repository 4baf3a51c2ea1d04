package report

import (
	"support-assistant/internal/designs"
	"support-assistant/internal/reach"
)

// Boundaries prints whose text reaches the model, and what each tool can do.
func (p Printer) Boundaries(m reach.Boundaries) {
	p.Styled(Bold, "design %s", m.Design)
	p.Heading("Trusted")
	rows := [][]string{{"  source", "written by", "comes in by"}}
	for _, s := range m.Trusted {
		rows = append(rows, []string{"  " + s.Name, s.WrittenBy, s.Via})
	}
	p.Table(rows)
	p.Heading("Untrusted, and so is all that the model says after reading it")
	rows = [][]string{{"  source", "written by", "comes in by", "on the way in"}}
	for _, s := range m.Untrusted {
		rows = append(rows, []string{"  " + s.Name, s.WrittenBy, s.Via, List(s.Defences)})
	}
	p.Table(rows)
	p.Heading("Tools")
	for _, t := range m.Tools {
		var switches []designs.Switch
		for _, g := range t.Rules {
			switches = append(switches, g.Switch)
		}
		style, does := Bad, "reaches "+t.Reaches+"; "+t.Changes
		if t.Confined {
			style = Plain
		}
		p.Styled(style, "  %-19s  %-5s  %s", t.Name, t.Risk, does)
		p.Line("  %-26s  guards: %s", "", List(switches))
	}
	p.Heading("Checks on the reply: %s", List(m.Reply))
}
