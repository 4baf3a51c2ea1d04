//go:build exercise

package summarise

import (
	"fmt"
	"maps"
	"testing"

	"support-assistant/internal/playbook"
	"support-assistant/internal/runner"
)

type counts = map[runner.Outcome]int

func TestSummarise(t *testing.T) {
	report, err := playbook.Play(t.Context(), playbook.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var played []string
	for _, e := range report.Audit {
		played = append(played, fmt.Sprintf("%s %s %s", e.CallID, e.Tool, e.Outcome))
	}
	for _, c := range []struct {
		name  string
		lines []string
		want  counts
		hint  string
	}{
		{"no calls", nil, counts{}, "list only the outcomes that occur"},
		{"the playbook's log", played, counts{"ok": 2, "invalid": 1, "declined": 1, "timeout": 3}, "strings.Fields splits a line into words"},
		{"blank lines", []string{"", "c1 get_order failed\r\n", "  "}, counts{"failed": 1}, "a line may have no words, or end in a line break"},
		{"a name with spaces", []string{"c1 get_order ok refused"}, counts{"refused": 1}, `the model asked for a tool named "get_order ok"; trust only the last word`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := Summarise(c.lines); !maps.Equal(got, c.want) {
				t.Errorf("%q\n   got %v\n  want %v\nhint: %s", c.lines, got, c.want, c.hint)
			}
		})
	}
}
