package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"support-assistant/internal/labtest"
)

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	t.Parallel()
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`[^\w\n#-]`)
	code := regexp.MustCompile("(?ms)^```.*?^```")
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/lessons/*.md", "exercises/*.md"} {
		for _, page := range labtest.Must(filepath.Glob(pattern))(t) {
			for _, m := range link.FindAllStringSubmatch(code.ReplaceAllString(string(labtest.Must(os.ReadFile(page))(t)), ""), -1) {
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
