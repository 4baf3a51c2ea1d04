package grades

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"support-assistant/internal/challenge"
	"support-assistant/internal/report"
)

// FeedbackStart is how every feedback file begins.
const FeedbackStart = "support-assistant feedback for "

// Feedback tells one student why each answer won or lost. It names no other student, and gives no solution.
func Feedback(p report.Printer, g *challenge.Grades, s challenge.Student) {
	p.Line("%s%s", FeedbackStart, s.Name)
	p.Line("Total: %d of %d points", s.Total, g.Possible)
	for i, m := range s.Marks {
		c := g.Challenges[i]
		if m.Points == nil {
			p.Heading("%s (%s): %s, so its %d points are still open", c.ID, c.Title, m.Status, c.Points)
		} else {
			p.Heading("%s (%s): %s, %d of %d points", c.ID, c.Title, m.Status, *m.Points, c.Points)
		}
		if m.Status == challenge.Missing {
			p.Line("  No file that could be read says `challenge: %s`.", c.ID)
		}
		for k, a := range m.Attempts {
			if k == 0 {
				p.Line("  Your answer is %s.", a.File)
			} else {
				p.Line("  Only the best answer counts, so %s does not (%s).", a.File, a.Status)
			}
			for _, sentence := range a.Why {
				p.Line("    %s", sentence)
			}
		}
	}
	if len(s.FileNotes) > 0 {
		p.Heading("About your files")
	}
	for _, note := range s.FileNotes {
		p.Line("  %s", note)
	}
}

// FeedbackNames returns a plain file name for each student. No two are the same, even where case and accents' encoding do not count.
func FeedbackNames(students []string) (names []string) {
	taken := map[string]bool{}
	key := func(name string) string { return norm.NFC.String(strings.ToLower(strings.ToUpper(name))) }
	for _, student := range students {
		name := strings.TrimLeft(fmt.Sprintf("%.50s", strings.Map(plain, student)), ".- ")
		// The suffix comes from the name alone, so a late hand-in does not move the others' files.
		for changed := name != student; changed || taken[key(name)]; changed = false {
			name += fmt.Sprintf("_%08x", crc32.ChecksumIEEE([]byte(student)))
		}
		taken[key(name)] = true
		names = append(names, name+".txt")
	}
	return names
}

func plain(r rune) rune {
	if unicode.In(r, unicode.L, unicode.M, unicode.N) || strings.ContainsRune("-_.,' @", r) {
		return r
	}
	return '_'
}
