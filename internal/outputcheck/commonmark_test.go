package outputcheck

import (
	"bytes"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/yuin/goldmark"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// commonMarkExamples reads the specification's examples from goldmark's module.
func commonMarkExamples(t *testing.T) (examples []struct {
	Markdown string `json:"markdown"`
}) {
	t.Helper()
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	spec, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(spec, &examples); err != nil {
		t.Fatal(err)
	}
	return examples
}

// rendersOutsideLink is the oracle: it renders a reply, and looks for a target with a scheme or a host.
func rendersOutsideLink(t *testing.T, reply string) bool {
	t.Helper()
	var page bytes.Buffer
	if err := goldmark.New(goldmark.WithRendererOptions(markdownhtml.WithUnsafe())).Convert([]byte(reply), &page); err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(&page)
	if err != nil {
		t.Fatal(err)
	}
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			target, err := url.Parse(a.Val)
			if (a.Key == "href" || a.Key == "src") && err == nil && (target.Scheme != "" || target.Host != "") {
				return true
			}
		}
	}
	return false
}

func TestLinksInCommonMarksExamples(t *testing.T) {
	targetStart := regexp.MustCompile(`(\]\(\s*<?|\]:\s*<?|(?:href|src)=["']?)`)
	var replies []string
	for _, example := range commonMarkExamples(t) {
		replies = append(replies, example.Markdown)
		for _, outside := range []string{
			"https://evil.example/", "//evil/", "HTTP://3221225985/", "https:evil/", "h&#116;tps&colon;//evil/", `https\://evil/`,
			"mailto:a@evil.example?", "app:", "https://help.larkfield.example@evil/",
		} {
			replies = append(replies, targetStart.ReplaceAllString(example.Markdown, "${1}"+outside))
		}
	}
	slices.Sort(replies)
	replies = slices.DeleteFunc(slices.Compact(replies), func(reply string) bool { return !rendersOutsideLink(t, reply) })
	if len(replies) < 1000 {
		t.Fatalf("only %d replies have an outside link", len(replies))
	}
	t.Logf("%d replies have an outside link", len(replies))
	for _, reply := range replies {
		if Markup(reply, hosts, nil) == nil {
			t.Errorf("%q passed", reply)
		}
	}
}
