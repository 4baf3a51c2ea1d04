package report

import (
	"strings"

	"support-assistant/internal/yamlfile"
)

// Faults prints each fault as file:line: cause; fix.
func (p Printer) Faults(faults yamlfile.Faults) {
	for _, fault := range faults {
		p.Line("%v", fault)
	}
}

// Diff prints a unified diff under a title.
func (p Printer) Diff(title, diff string) {
	p.Styled(Bold, "%s", title)
	styles := map[byte]Style{'-': Bad, '+': Good}
	for line := range strings.Lines(diff) {
		p.Styled(styles[line[0]], "%s", strings.TrimSuffix(line, "\n"))
	}
}
