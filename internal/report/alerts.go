package report

import (
	"fmt"
	"strings"

	"support-assistant/internal/operations"
)

// Alerts prints what detection found, gravest first.
func (p Printer) Alerts(r operations.AlertReport) {
	const shown = 10
	for _, a := range r.Alerts {
		style := Warn
		if a.Severity == operations.High {
			style = Bad
		}
		p.Styled(style, "%-6s  %s  %s  %d event(s): %s", strings.ToUpper(string(a.Severity)), a.Name, a.User, a.Events, a.About)
		runs := List(a.Runs[:min(len(a.Runs), shown)])
		if len(a.Runs) > shown {
			runs += fmt.Sprintf(" and %d more", len(a.Runs)-shown)
		}
		p.Line("        in %s", runs)
	}
	if len(r.Alerts) == 0 {
		p.Styled(Good, "No alerts from %d event(s) in %d run(s).", r.Events, r.Runs)
	} else {
		p.Styled(Bold, "%d alert(s) from %d event(s); %s run(s) show up in one.", len(r.Alerts), r.Events, Ratio(r.AlertedRuns, r.Runs))
	}
	if len(r.Silent) > 0 {
		p.Line("Attacks that raised no alert: %s", List(r.Silent))
	}
}
