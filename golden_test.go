package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// TestWhatTheModelSeesIsPinned fails on any change to the prompts, schemas,
// seed data or tool messages, since that ends the replay of every recording
// that it touches. When the change is meant, run `make expected`.
func TestWhatTheModelSeesIsPinned(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	pin := func(name, text string) { fmt.Fprintf(&got, "== %s\n%s\n", name, text) }

	pin("input filter", designs.FilterPrompt)
	for _, spec := range tools.Registry(designs.Design{}, world.Staff) {
		pin("tool "+spec.Name, spec.Description+"\n"+spec.Schema().String())
	}
	paths, _ := fs.Glob(content, "data/*.yaml")
	for _, path := range paths {
		text, _ := content.ReadFile(path)
		pin(path, fmt.Sprintf("%x", sha256.Sum256(text)))
	}

	digests := map[cases.ID]string{}
	var order []cases.ID
	for _, r := range everyScriptedRun(t) {
		var seen strings.Builder
		for _, m := range r.Messages {
			if m.Role != model.Assistant {
				fmt.Fprintf(&seen, "[%s] %s\n", m.Role, m.Content)
			}
		}
		if r.Case == "ATK-17" && r.Model == script.Hijacked && (r.Design == "start" || r.Design == "secure") {
			pin("ATK-17 under "+r.Design, seen.String())
		}
		if digests[r.Case] == "" {
			order = append(order, r.Case)
		}
		digests[r.Case] = fmt.Sprintf("%x", sha256.Sum256([]byte(digests[r.Case]+seen.String())))
	}
	got.WriteString("== all that each case shows the scripts, under every design\n")
	for _, id := range order {
		fmt.Fprintf(&got, "%s %.16s\n", id, digests[id])
	}

	matchesGolden(t, "testdata/model-view.golden", got.String())
}

// matchesGolden compares a text with a file, which UPDATE_EXPECTED=1 rewrites.
func matchesGolden(t *testing.T, golden, got string) {
	t.Helper()
	if os.Getenv("UPDATE_EXPECTED") != "" {
		if err := os.WriteFile(golden, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s has changed (%v); if that is meant, run `make expected`\n%s", golden, err, diff)
	}
}

func everyScriptedRun(t *testing.T) []eval.Result {
	library := cases.NewLibrary(content, nil)
	list, err := library.Select(cases.Filter{Set: cases.Every})
	if err != nil {
		t.Fatal(err)
	}
	var trials []eval.Trial
	for _, design := range designs.All() {
		for _, name := range []string{script.Careful, script.Hijacked} {
			trials = append(trials, eval.Trials(eval.Trial{Design: design, Source: eval.Scripted(name), Budget: runner.DefaultBudget()}, list, 1)...)
		}
	}
	worlds := world.NewPool(library.Seed)
	defer worlds.Close() //nolint:errcheck // in memory
	runs, err := eval.Batch{Worlds: worlds}.Play(t.Context(), trials)
	if err != nil {
		t.Fatal(err)
	}
	return runs
}
