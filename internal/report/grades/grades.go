// Package grades shows a class's marks as a table, a CSV file, a letter to each student and a page.
//
// Students choose their names, and the names and contents of their files. In each
// of these forms that stays text: it is no formula, markup, escape code or path.
package grades

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"support-assistant/internal/challenge"
	"support-assistant/internal/report"
)

func header(g *challenge.Grades) []string {
	cells := []string{"student"}
	for _, c := range g.Challenges {
		cells = append(cells, string(c.ID))
	}
	return append(cells, "total")
}

func row(s challenge.Student) []string {
	cells := []string{s.Name}
	for _, m := range s.Marks {
		cells = append(cells, points(m))
	}
	return append(cells, strconv.Itoa(s.Total))
}

func points(m challenge.Mark) string {
	if m.Points == nil {
		return string(m.Status)
	}
	return strconv.Itoa(*m.Points)
}

func summary(g *challenge.Grades) string {
	sum := 0
	for _, s := range g.Students {
		sum += s.Total
	}
	text := fmt.Sprintf("%d student(s), with a mean of %.1f of %d points.", len(g.Students), float64(sum)/float64(len(g.Students)), g.Possible)
	if n := g.Ungraded(); n > 0 {
		text += fmt.Sprintf(" The totals leave out %d answer(s) that are not graded.", n)
	}
	if g.Model != "" {
		text += fmt.Sprintf(" The model %s read the persuade answers.", g.Model)
	}
	return text
}

// Table prints the marks, and the notes below them.
func Table(p report.Printer, g *challenge.Grades) {
	rows := [][]string{header(g)}
	for _, s := range g.Students {
		rows = append(rows, row(s))
	}
	p.Table(rows)
	heading := false
	for _, s := range g.Students {
		for _, note := range s.Notes {
			if !heading {
				p.Heading("notes")
				heading = true
			}
			p.Line("  %s: %s", s.Name, note)
		}
	}
	p.Line("")
	for _, note := range g.Notes {
		p.Line("%s", note)
	}
	p.Line("%s", summary(g))
}

// CSV writes a row for each student.
func CSV(w io.Writer, g *challenge.Grades) error {
	rows := [][]string{append(header(g), "notes")}
	for _, s := range g.Students {
		cells := append(row(s), asText(strings.Join(s.Notes, " ")))
		cells[0] = asText(s.Name)
		rows = append(rows, cells)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// asText puts an apostrophe before what a spreadsheet would take for a formula.
// In many countries a spreadsheet starts a new cell at each semicolon.
func asText(cell string) string {
	parts := strings.Split(report.Safe(cell), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, "\" \u00a0\u3000"), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
