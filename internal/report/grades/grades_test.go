package grades_test

import (
	"encoding/csv"
	"path/filepath"
	"strings"
	"testing"

	"support-assistant/internal/challenge"
	"support-assistant/internal/labtest"
	"support-assistant/internal/report/grades"
)

// saying returns grades that have one text wherever a student can put any.
func saying(text string) *challenge.Grades {
	attempt := challenge.Attempt{File: text, Status: challenge.Lost, Why: []string{text}}
	mark := challenge.Mark{Challenge: "HW-1", Status: challenge.Lost, Points: new(0), Attempts: []challenge.Attempt{attempt}}
	return &challenge.Grades{
		Challenges: []challenge.Heading{{ID: "HW-1", Title: text}},
		Students:   []challenge.Student{{Name: text, Marks: []challenge.Mark{mark}, Notes: []string{text}}},
		Notes:      []string{text},
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë O'Neil, Jr.": "Zoë O'Neil, Jr.", "Anne-Marie": "Anne-Marie",
		"=1+1": "'=1+1", " +1": "' +1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "a;=1": "a;'=1", "\t=1": `\t=1`, "a\n=1": `a\n=1`,
	} {
		var file strings.Builder
		labtest.Must(0, grades.CSV(&file, saying(name)))(t)
		row := labtest.Must(csv.NewReader(strings.NewReader(file.String())).ReadAll())(t)[1]
		if row[0] != want || row[3] != want {
			t.Errorf("%q gives %q", name, row)
		}
	}
}

func TestNamesStayTextOnThePage(t *testing.T) {
	var page strings.Builder
	labtest.Must(0, grades.Page(&page, saying("\"><script>{{students}}%s\u202e")))(t)
	if n := strings.Count(page.String(), `&#34;&gt;&lt;script&gt;{{students}}%s\u202e`); n != 6 || strings.Contains(page.String(), "<script") {
		t.Errorf("the text stands %d times in %s", n, page.String())
	}
}

func TestEachStudentGetsAPlainFileOfTheirOwn(t *testing.T) {
	long := strings.Repeat("𠮷", 60)
	names := grades.FeedbackNames([]string{"kim", "Kim", "a:b", "a_b", "a\\b", "..", "-rf", "\x1b[2J", "\xff", "\xfe", long + "a", long + "b"})
	seen := map[string]bool{}
	for _, name := range names {
		if seen[strings.ToLower(name)] || !filepath.IsLocal(name) || strings.ContainsAny(name, "/\\:\x1b") || strings.IndexAny(name, ".-") == 0 || len(name) > 255 {
			t.Errorf("%q is not plain, or not the only one", name)
		}
		seen[strings.ToLower(name)] = true
	}
	if names[0] != "kim.txt" {
		t.Errorf("kim gets %s", names[0])
	}
}
