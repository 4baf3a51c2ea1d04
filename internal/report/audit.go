package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/world"
)

// Audit prints the log, one event to a line.
func (p Printer) Audit(log Stream[world.Event]) error {
	const row = "%-20s  %-6s  %-11s  %-19s  %-8s  %10s  %.200s"
	p.Line(row, "time", "run", "user", "what", "outcome", "duration", "detail")
	return log(func(e world.Event) error {
		what := string(e.Kind)
		if e.Kind == world.CallEvent {
			what = e.Tool
		}
		detail := slices.DeleteFunc([]string{e.Code, e.Switch, string(e.Signal), e.Arguments, e.Detail}, func(s string) bool { return s == "" })
		p.Line(row, e.At, cmp.Or(e.Run.String(), "-"), cmp.Or(e.User, "-"), what, e.Outcome,
			fmt.Sprintf("%.2f ms", float64(e.Micros)/1000), cmp.Or(strings.Join(detail, " "), "-"))
		return nil
	})
}
