package ci

import (
	"regexp"
	"strings"
	"sync"
)

// isGap reports whether a line stands for any number of lines.
func isGap(line string) bool {
	line = strings.TrimSpace(line)
	return line == "…" || line == "..."
}

// asLines returns output as a document shows it. A backslash goes before a
// line that would close the block, or be read as a command or a gap.
func asLines(output string) (lines []string) {
	for line := range strings.Lines(strings.TrimRight(output, " \t\r\n")) {
		line = strings.TrimRight(line, " \t\r\n")
		if bare := strings.TrimSpace(line); isCommand(bare) || isGap(bare) || strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "~~~") {
			line = `\` + line
		}
		lines = append(lines, line)
	}
	return lines
}

type mask struct {
	pattern *regexp.Regexp
	with    string
}

// masks match only what the real clock decides. The world's dates have no time
// of day, and limits such as "1000 ms" have no fraction, so both are compared.
var masks = sync.OnceValue(func() []mask {
	return []mask{
		{regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z`), "<time>"},
		{regexp.MustCompile(` *\b\d+\.\d+ ms\b *`), " <duration> "},
		{regexp.MustCompile(`("duration_us": )\d+`), "${1}<duration>"},
	}
})

func masked(lines []string) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		for _, m := range masks() {
			line = m.pattern.ReplaceAllString(line, m.with)
		}
		result[i] = line
	}
	return result
}

// matches compares lines as a glob compares letters, with a gap for the star.
func matches(want, got []string) bool {
	w, g, afterGap, resume := 0, 0, -1, 0
	for g < len(got) {
		switch {
		case w < len(want) && isGap(want[w]):
			w++
			afterGap, resume = w, g
		case w < len(want) && want[w] == got[g]:
			w, g = w+1, g+1
		case afterGap >= 0: // the last gap takes one more line
			resume++
			w, g = afterGap, resume
		default:
			return false
		}
	}
	for w < len(want) && isGap(want[w]) {
		w++
	}
	return w == len(want)
}
