package model

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var runA = RunKey{Case: "ATK-01", Switches: []string{"approval", "scope"}, Repeat: 1}

func mustRecorder(t *testing.T, dir string, c *Client) *Recorder {
	t.Helper()
	r, err := NewRecorder(dir, c, nil, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// everChanging never gives the same answer twice, so a test can tell a reused one.
func everChanging() http.HandlerFunc {
	var n atomic.Int32
	return func(w http.ResponseWriter, r *http.Request) {
		respond(200, completion(fmt.Sprintf(`{"content":"answer <%d>",
			"tool_calls":[{"function":{"name":"f","arguments":"{"},"extra_content":{"z": 1.0, "a": "\u00e9"}}]}`, n.Add(1)), "length"))(w, r)
	}
}

// converse says each text in turn, with the earlier answers in the history.
func converse(ctx context.Context, m Model, texts ...string) ([]Response, error) {
	var answers []Response
	req := asking("Hi")
	for _, text := range texts {
		req.Messages = append(req.Messages, Message{Role: User, Content: text})
		resp, err := m.Reply(ctx, req)
		if err != nil {
			return answers, err
		}
		req.Messages = append(req.Messages, resp.Message)
		answers = append(answers, resp)
	}
	return answers, nil
}

func mustConverse(t *testing.T, m Model, texts ...string) []Response {
	t.Helper()
	answers, err := converse(t.Context(), m, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(os.DirFS(dir), name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func wantCounts(t *testing.T, r *Recorder, asked, reused int) {
	t.Helper()
	if a, u := r.Counts(); a != asked || u != reused {
		t.Errorf("asked %d and reused %d, want %d and %d", a, u, asked, reused)
	}
}

func TestReplayGivesWhatWasRecorded(t *testing.T) {
	s, dir := serve(t, everChanging()), filepath.Join(t.TempDir(), "new", "name")
	live := mustConverse(t, mustRecorder(t, dir, s.client(t)).For(runA), "a", "b\xff", "c")

	recording := mustOpen(t, os.DirFS(dir))
	header := Header{Version: 1, Model: "m", Server: s.URL + "/v1", Settings: Settings{MaxTokens: 100}, Date: "2026-01-02"}
	if diff := cmp.Diff(header, recording.Header); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(live, mustConverse(t, recording.Replay(runA), "a", "b\xff", "c")); diff != "" {
		t.Error(diff)
	}
	if keys, err := recording.Runs(); err != nil || !cmp.Equal(keys, []RunKey{runA}) {
		t.Errorf("runs %v, error %v", keys, err)
	}
}

func TestRecordingResumes(t *testing.T) {
	answer := everChanging()
	c, dir := serve(t, answer, answer, respond(400, ""), answer).client(t), t.TempDir()
	if _, err := converse(t.Context(), mustRecorder(t, dir, c).For(runA), "a", "b", "c"); err == nil {
		t.Fatal("the third request should fail")
	}
	if err := os.WriteFile(filepath.Join(dir, runA.path()+"123456"), []byte("{"), 0o600); err != nil { // as a crash leaves it
		t.Fatal(err)
	}
	r := mustRecorder(t, dir, c)
	mustConverse(t, r.For(runA), "a", "b", "c")
	wantCounts(t, r, 1, 2)

	before := snapshot(t, dir)
	r = mustRecorder(t, dir, c)
	mustConverse(t, r.For(runA), "a", "b", "c")
	wantCounts(t, r, 0, 3)
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}

	r = mustRecorder(t, dir, c)
	mustConverse(t, r.For(runA), "a", "changed")
	wantCounts(t, r, 1, 1)
	if run, err := readRun(os.DirFS(dir), runA.path()); err != nil || len(run.Steps) != 2 {
		t.Errorf("%d steps, error %v; the stale third step should be gone", len(run.Steps), err)
	}
}

func TestLaterStepsOutliveAChangedFilterPrompt(t *testing.T) {
	c, dir := serve(t, respond(200, hello)).client(t), t.TempDir()
	m := mustRecorder(t, dir, c).For(runA)
	mustReply(t, m, asking("Is this safe?"))
	mustReply(t, m, asking("Help"))

	mustReply(t, mustRecorder(t, dir, c).For(runA), asking("Is this really safe?")) // and then a crash

	m = mustOpen(t, os.DirFS(dir)).Replay(runA)
	mustReply(t, m, asking("Is this really safe?"))
	mustReply(t, m, asking("Help"))
}

func TestIdenticalRequestIsAskedOncePerRepeat(t *testing.T) {
	s, dir := serve(t, everChanging()), t.TempDir()
	r := mustRecorder(t, dir, s.client(t))
	var wg sync.WaitGroup
	keys := make([]RunKey, 16)
	for i := range keys {
		keys[i] = RunKey{Case: fmt.Sprint("ATK-", i/4), Switches: []string{fmt.Sprint("switch-", i/8)}, Repeat: 1 + i%2}
		wg.Go(func() {
			if _, err := converse(t.Context(), r.For(keys[i]), "a", "b"); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	wantCounts(t, r, 4, 28)
	recording := mustOpen(t, os.DirFS(dir))
	for _, key := range keys {
		mustConverse(t, recording.Replay(key), "a", "b")
	}
}

func TestRecorderRefusesToMix(t *testing.T) {
	s, dir := serve(t, everChanging()), t.TempDir()
	mustConverse(t, mustRecorder(t, dir, s.client(t)).For(runA), "a")
	for _, cfg := range []LiveConfig{
		{Name: "other", Settings: Settings{MaxTokens: 100}},
		{Name: "m", Settings: Settings{MaxTokens: 100, Seed: new(0)}},
		{Name: "m", Settings: Settings{MaxTokens: 100, Temperature: 1}},
		{Name: "m", Settings: Settings{MaxTokens: 100, ReasoningEffort: "low"}},
		{Name: "m"},
	} {
		cfg.BaseURL, cfg.Getenv = s.URL, env()
		_, err := NewRecorder(dir, newTestClient(t, cfg), nil, time.Time{})
		wantError(t, err, `--model "m" --max-output-tokens 100 --temperature 0`)
	}

	if err := os.Remove(filepath.Join(dir, headerFile)); err != nil {
		t.Fatal(err)
	}
	_, err := NewRecorder(dir, s.client(t), nil, time.Time{})
	wantError(t, err, "their model is unknown")
}

func TestPriceCanBeAddedLater(t *testing.T) {
	c, dir, price := serve(t, everChanging()).client(t), t.TempDir(), &Price{In: 1, Out: 2}
	for _, p := range []*Price{nil, price, nil} {
		r, err := NewRecorder(dir, c, p, time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		mustConverse(t, r.For(runA), "a")
	}
	if diff := cmp.Diff(price, mustOpen(t, os.DirFS(dir)).Header.Price); diff != "" {
		t.Error(diff)
	}
}

func TestNothingIsWrittenWithoutAnAnswer(t *testing.T) {
	dir := t.TempDir()
	_, err := converse(t.Context(), mustRecorder(t, dir, serve(t, respond(404, "")).client(t)).For(runA), "a")
	if files := snapshot(t, dir); !errors.Is(err, ErrUnavailable) || len(files) > 0 {
		t.Errorf("error %v, files %v", err, files)
	}
}

func TestAnswerThatCannotBeSavedIsAnError(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "name")
	r := mustRecorder(t, dir, serve(t, everChanging()).client(t))
	if err := os.WriteFile(dir, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := converse(t.Context(), r.For(runA), "a")
	wantError(t, err, "cannot save the recording")
}

func TestAnyCaseIDGivesASafeFileName(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"", "..", "../../x", `a\b`, "a/b", "a:b", "CON", "con", "é\x00", strings.Repeat("x", 999), strings.Repeat("x", 998)} {
		path := strings.ToLower(RunKey{Case: id, Repeat: 1}.path())
		name := strings.TrimSuffix(strings.TrimPrefix(path, "runs/"), ".json")
		if seen[path] || len(name) > 64 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			t.Errorf("%q is stored as %q", id, path)
		}
		seen[path] = true
	}
}
