package grades

import (
	_ "embed" // for the frame
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"support-assistant/internal/challenge"
	"support-assistant/internal/report"
)

// frame has no script, and its policy allows none, and no request.
//
//go:embed page.html
var frame string

// PageMark is in the head of every class page.
const PageMark = "<title>support-assistant grades"

// markup is HTML under way. html/template would cost every command start-up time.
type markup struct{ strings.Builder }

// add escapes every argument. The format is the only way in for a tag.
func (m *markup) add(format string, args ...any) {
	for i, arg := range args {
		args[i] = html.EscapeString(report.Safe(fmt.Sprint(arg)))
	}
	_, _ = fmt.Fprintf(m, format, args...) // into memory
}

// Page writes the class's page, which needs no other file.
func Page(w io.Writer, g *challenge.Grades) error {
	var lead, challenges, students markup
	lead.add("<p>%s</p>", summary(g))
	for _, note := range g.Notes {
		lead.add("<p>%s</p>", note)
	}
	for i := range g.Challenges {
		challenges.challenge(g, i)
	}
	students.add("<thead><tr>")
	for _, cell := range append(header(g), "notes") {
		students.add("<th>%s</th>", cell)
	}
	students.add("</tr></thead>\n")
	for _, s := range g.Students {
		students.student(s)
	}
	holes := strings.NewReplacer("{{lead}}", lead.String(), "{{challenges}}", challenges.String(), "{{students}}", students.String())
	_, err := holes.WriteString(w, frame)
	return err
}

func class(s challenge.Status) string { return strings.ReplaceAll(string(s), " ", "-") }

func (m *markup) challenge(g *challenge.Grades, i int) {
	c := g.Challenges[i]
	m.add(`<tr><th>%s <span>%s</span><small>%s, %v points</small></th><td><div class="bar">`, c.ID, c.Title, c.Kind, c.Points)
	var counts []string
	for _, status := range slices.Backward(challenge.Statuses()) {
		if n := g.Count(i, status); n > 0 {
			m.add(`<i class="%s" style="flex:%v"></i>`, class(status), n)
			counts = append(counts, fmt.Sprint(n, " ", status))
		}
	}
	m.add("</div><small>%s</small></td></tr>\n", strings.Join(counts, ", "))
}

func (m *markup) student(s challenge.Student) {
	m.add("<tr><th>%s</th>", s.Name)
	for _, mark := range s.Marks {
		m.add(`<td><b class="%s">%s</b>`, class(mark.Status), points(mark))
		if mark.Status != challenge.Won && mark.Points != nil {
			m.add("<small>%s</small>", mark.Status)
		}
		m.add("</td>")
	}
	m.add("<td><b>%v</b></td><td>", s.Total)
	for _, note := range s.Notes {
		m.add("<p>%s</p>", note)
	}
	if slices.ContainsFunc(s.Marks, func(mark challenge.Mark) bool { return len(mark.Attempts) > 0 }) {
		m.reasons(s)
	}
	m.add("</td></tr>\n")
}

func (m *markup) reasons(s challenge.Student) {
	m.add("<details><summary>Why each answer won or lost</summary>")
	for _, mark := range s.Marks {
		for _, a := range mark.Attempts {
			m.add(`<p><b class="%s">%s %s</b> %s: %s</p>`, class(a.Status), mark.Challenge, a.Status, a.File, strings.Join(a.Why, " "))
		}
	}
	m.add("</details>")
}
