package ci

import (
	"regexp"
	"slices"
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
		bare := strings.TrimSpace(line)
		if isCommand(bare) || isGap(bare) || strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "~~~") {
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
		line = strings.ReplaceAll(line, noBreakSpace, " ")
		for _, m := range masks() {
			line = m.pattern.ReplaceAllString(line, m.with)
		}
		result[i] = line
	}
	return result
}

// matches reports whether the lines that are shown are the printed ones, with a gap standing for any number of lines.
func matches(want, got []string) bool {
	// Each line gets a mark at both ends, so that a piece matches only whole lines.
	marked := func(lines []string) string { return join(lines, "\x00", "\n") }
	var pieces []string
	for gap := slices.IndexFunc(want, isGap); gap >= 0; gap = slices.IndexFunc(want, isGap) {
		pieces, want = append(pieces, marked(want[:gap])), want[gap+1:]
	}
	rest, last := marked(got), marked(want)
	if pieces == nil {
		return rest == last
	}
	rest, found := strings.CutPrefix(rest, pieces[0])
	for _, piece := range pieces[1:] {
		if found {
			_, rest, found = strings.Cut(rest, piece)
		}
	}
	return found && strings.HasSuffix(rest, last)
}

// errorLine returns the line with which a command failed, or "".
func errorLine(lines []string) string {
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "error:") }); i >= 0 {
		return lines[i]
	}
	return ""
}
