// Package report turns results into text, JSON, JUnit XML and HTML.
//
// Text from a model, ticket, file or page stays text in each of them: it cannot
// move a terminal's cursor or pose as a line of the trace. Start at [Printer].
package report

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"
)

// A Printer writes lines that are safe for a terminal. Errors are left to the writer, which is buffered.
type Printer struct {
	W      io.Writer
	Colour bool
}

// A Style colours a whole line.
type Style string

// The styles.
const (
	Plain Style = ""
	Bold  Style = "1"
	Bad   Style = "31"
	Good  Style = "32"
	Warn  Style = "33"
)

func unsafeRune(r rune) bool {
	if r < unicode.MaxASCII { // nearly all text, and the tables are slow
		return r < ' '
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// Safe writes control and invisible characters as escapes, so that the text is one visible line.
func Safe(text string) string {
	if !strings.ContainsFunc(text, unsafeRune) && utf8.ValidString(text) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if unsafeRune(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Line prints exactly one line, whatever its arguments hold.
func (p Printer) Line(format string, a ...any) { p.Styled(Plain, format, a...) }

// Styled prints one line in a colour, if colours are on.
func (p Printer) Styled(s Style, format string, a ...any) {
	line := Safe(fmt.Sprintf(format, a...))
	if p.Colour && s != Plain {
		line = "\x1b[" + string(s) + "m" + line + "\x1b[0m"
	}
	_, _ = io.WriteString(p.W, line+"\n")
}

// Heading starts a section.
func (p Printer) Heading(format string, a ...any) {
	p.Line("")
	p.Styled(Bold, format, a...)
}

// Quote prints someone else's text, each line behind a bar.
func (p Printer) Quote(indent, text string) {
	for line := range strings.Lines(strings.TrimRight(text, "\r\n")) {
		p.Line("%s", strings.TrimRight(indent+"| "+strings.TrimRight(line, "\r\n"), " "))
	}
}

// Table prints rows in columns.
func (p Printer) Table(rows [][]string) {
	var aligned bytes.Buffer
	columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = Safe(cell)
		}
		_, _ = io.WriteString(columns, strings.Join(cells, "\t")+"\n")
	}
	_ = columns.Flush() // into memory
	for line := range strings.Lines(aligned.String()) {
		p.Line("%s", strings.TrimRight(line, " \n"))
	}
}

// List joins names, and says "none" for no names.
func List[S ~string](names []S) string {
	if len(names) == 0 {
		return "none"
	}
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = string(name)
	}
	return strings.Join(parts, ", ")
}
