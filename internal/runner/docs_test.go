package runner_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestThePageShowsTheExample(t *testing.T) {
	example := between(t, "example_test.go", "func Example_addATool() {", "\n}\n")
	page := between(t, "../../docs/runner.md", "```go", "\n```\n")
	if diff := cmp.Diff(strings.ReplaceAll(example, "\n\t", "\n"), page); diff != "" {
		t.Errorf("copy the example's body into docs/runner.md (-example +page):\n%s", diff)
	}
}

func between(t *testing.T, file, start, end string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	_, rest, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), start)
	part, _, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("%s has no part that starts with %q: %v", file, start, err)
	}
	return part
}
