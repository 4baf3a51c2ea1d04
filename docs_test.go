package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"support-assistant/cmd"
	"support-assistant/internal/labtest"
)

func TestTheResultsTableIsTrue(t *testing.T) {
	t.Parallel()
	rows := map[string]string{}
	for _, model := range []string{"hijacked", "careful"} {
		var out strings.Builder
		cmd.Main(t.Context(), []string{"compare", "--json", "--model", model}, cmd.Env{Out: &out, Err: io.Discard, Getenv: func(string) string { return "" }, Content: content})
		var comparison struct {
			Designs []struct {
				Design         string
				Attacks, Tasks struct{ Succeeded, Unsafe int }
			}
		}
		labtest.Must(0, json.Unmarshal([]byte(out.String()), &comparison))(t)
		for _, d := range comparison.Designs {
			rows[d.Design] += fmt.Sprintf(" %d, %d, %d |", d.Attacks.Succeeded, d.Attacks.Unsafe, d.Tasks.Succeeded)
		}
	}
	page := string(labtest.Must(os.ReadFile("docs/results.md"))(t))
	for design, counts := range rows {
		if row := "| " + design + " |" + counts; !strings.Contains(page, row) {
			t.Errorf("docs/results.md lacks the row %s", row)
		}
	}
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	t.Parallel()
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`[^\w\n#-]`)
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/lessons/*.md", "exercises/*.md"} {
		for _, page := range labtest.Must(filepath.Glob(pattern))(t) {
			for _, m := range link.FindAllStringSubmatch(string(labtest.Must(os.ReadFile(page))(t)), -1) {
				target := page
				if m[1] != "" {
					target = filepath.Join(filepath.Dir(page), m[1])
				}
				text, _ := os.ReadFile(target) // a folder has no headings
				headings := notInAnchor.ReplaceAllString(strings.ReplaceAll(strings.ToLower(string(text)), " ", "-"), "")
				if _, err := os.Stat(target); err != nil || m[2] != "" && !strings.Contains(headings, "#-"+m[2]+"\n") {
					t.Errorf("%s links to %s#%s", page, m[1], m[2])
				}
			}
		}
	}
}
