package recording

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/model"
)

var (
	first = Asker{Case: "ATK-01", Repeat: 1}
	usual = Header{Model: "m", Settings: model.Settings{MaxTokens: 100}}
)

// everChanging never gives the same answer twice, so a test can tell a reused one.
type everChanging struct {
	asked    atomic.Int32
	spoilt   int32 // how many of its first answers are cut
	servedAs string
}

func (m *everChanging) Reply(context.Context, model.Request) (model.Response, error) {
	n := m.asked.Add(1)
	call := model.ToolCall{ID: "c", Name: "f", Arguments: "{", Echo: jsontext.Value(`{"extra_content":{"z":1.0}}`)}
	r := model.Response{
		Message:  model.Message{Role: model.Assistant, Content: fmt.Sprintf("answer\n<%d>", n), ToolCalls: []model.ToolCall{call}},
		ServedAs: m.servedAs,
	}
	if n <= m.spoilt {
		r.Spoilt = model.Cut
	}
	return r, nil
}

// converse says each text in turn, with the earlier answers in the history.
func converse(ctx context.Context, m model.Model, texts ...string) ([]model.Response, error) {
	var answers []model.Response
	req := model.Request{
		Messages: []model.Message{{Role: model.User, Content: "Hi"}},
		Tools:    []model.ToolSpec{{Name: "get_order", Description: "Finds an order.", Parameters: jsontext.Value(`{"type": "object"}`)}},
	}
	for _, text := range texts {
		req.Messages = append(req.Messages, model.Message{Role: model.User, Content: text})
		resp, err := m.Reply(ctx, req)
		if err != nil {
			return answers, err
		}
		req.Messages = append(req.Messages, resp.Message)
		answers = append(answers, resp)
	}
	return answers, nil
}

func mustConverse(t *testing.T, m model.Model, texts ...string) []model.Response {
	t.Helper()
	answers, err := converse(t.Context(), m, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v, want one with %q", err, text)
	}
}

func newDir(t *testing.T) string { return filepath.Join(t.TempDir(), "name") }

// session is one use of `record`.
func session(t *testing.T, dir string, live model.Model, header Header, use func(*Recorder)) Counts {
	t.Helper()
	r, err := NewRecorder(dir, live, header)
	if err != nil {
		t.Fatal(err)
	}
	use(r)
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return r.Counts()
}

func record(t *testing.T, dir string, live model.Model, want Counts, texts ...string) (answers []model.Response) {
	t.Helper()
	got := session(t, dir, live, usual, func(r *Recorder) { answers = mustConverse(t, r.For(first), texts...) })
	if got != want {
		t.Errorf("counts %+v, want %+v", got, want)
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

func TestReplayGivesWhatWasRecordedAndRecordingResumes(t *testing.T) {
	dir, live := newDir(t), &everChanging{}
	record(t, dir, live, Counts{Asked: 1}, "a")
	recorded := record(t, dir, live, Counts{Asked: 1, Reused: 1}, "a", "b")
	record(t, dir, live, Counts{Asked: 1, Reused: 1}, "a", "other")
	if diff := cmp.Diff(recorded, mustConverse(t, mustOpen(t, os.DirFS(dir)).Replay(1), "a", "b")); diff != "" {
		t.Error(diff)
	}
}

func TestRecordingResumesAfterACrashAtAnyByte(t *testing.T) {
	dir := newDir(t)
	record(t, dir, &everChanging{}, Counts{Asked: 2}, "a", "b")
	whole := snapshot(t, dir)[answersFile]
	for size := 0; size < len(whole); size += 13 {
		for _, kept := range []string{whole[:size], strings.TrimSpace(whole)} {
			if err := os.WriteFile(filepath.Join(dir, answersFile), []byte(kept), 0o600); err != nil {
				t.Fatal(err)
			}
			session(t, dir, &everChanging{}, usual, func(r *Recorder) { mustConverse(t, r.For(first), "a", "b", "c") })
			mustConverse(t, mustOpen(t, os.DirFS(dir)).Replay(1), "a", "b", "c")
		}
	}
}

func TestIdenticalRequestIsAskedOncePerRepeat(t *testing.T) {
	counts := session(t, newDir(t), &everChanging{}, usual, func(r *Recorder) {
		var runs sync.WaitGroup
		for i := range 16 {
			runs.Go(func() {
				if _, err := converse(t.Context(), r.For(Asker{Case: fmt.Sprint(i), Repeat: 1 + i%2}), "a", "b"); err != nil {
					t.Error(err)
				}
			})
		}
		runs.Wait()
	})
	if want := (Counts{Asked: 4, Reused: 28}); counts != want {
		t.Errorf("counts %+v, want %+v", counts, want)
	}
}

func TestAnUnusableAnswerIsAskedAgainAndNeverStored(t *testing.T) {
	dir := newDir(t)
	record(t, dir, &everChanging{spoilt: MaxTries - 1}, Counts{Asked: 1, Retries: MaxTries - 1}, "a")

	hopeless := &everChanging{spoilt: 100}
	session(t, dir, hopeless, usual, func(r *Recorder) {
		for range 2 {
			if _, err := converse(t.Context(), r.For(first), "b"); !errors.Is(err, model.Cut) {
				t.Errorf("error = %v", err)
			}
		}
	})
	stored := mustOpen(t, os.DirFS(dir))
	if hopeless.asked.Load() != MaxTries || len(stored.lines) != 1 || stored.Header.Retries != 2*MaxTries-1 {
		t.Errorf("asked %d times, and stored %d answers under %+v", hopeless.asked.Load(), len(stored.lines), stored.Header)
	}
}

func TestRecorderRefusesToMix(t *testing.T) {
	dir := newDir(t)
	record(t, dir, &everChanging{servedAs: "m-1"}, Counts{Asked: 1}, "a")
	before := snapshot(t, dir)
	for _, other := range []Header{
		{Model: "n", Settings: usual.Settings},
		{Model: "m", Settings: model.Settings{MaxTokens: 99}},
		{Model: "m", Settings: model.Settings{MaxTokens: 100, Temperature: 1}},
	} {
		_, err := NewRecorder(dir, &everChanging{}, other)
		wantError(t, err, "was recorded with")
	}
	session(t, dir, &everChanging{servedAs: "m-2"}, usual, func(r *Recorder) {
		_, err := converse(t.Context(), r.For(first), "b")
		wantError(t, err, `now answers as "m-2"`)
	})
	if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestTheLimitPriceAndDescriptionCanBeAddedLater(t *testing.T) {
	dir := newDir(t)
	record(t, dir, &everChanging{}, Counts{Asked: 1}, "a")
	later := Header{Model: "m", Settings: model.Settings{MaxTokens: 200}, Price: &model.Price{In: 1},
		About: map[string]string{"licence": "MIT"}}
	session(t, dir, &everChanging{}, later, func(*Recorder) {})
	later.Version = formatVersion
	if diff := cmp.Diff(later, mustOpen(t, os.DirFS(dir)).Header); diff != "" {
		t.Error(diff)
	}
}

func TestANameIsLockedAndNothingIsWrittenWithoutAnAnswer(t *testing.T) {
	dir := newDir(t)
	session(t, dir, &everChanging{}, usual, func(*Recorder) {
		_, err := NewRecorder(dir, &everChanging{}, usual)
		wantError(t, err, "being recorded by another command")
	})
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestAnswerThatCannotBeSavedEndsTheCommand(t *testing.T) {
	dir := newDir(t)
	session(t, dir, &everChanging{}, usual, func(r *Recorder) {
		if err := os.WriteFile(dir, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := converse(t.Context(), r.For(first), "a"); !errors.Is(err, model.ErrUnavailable) {
			t.Errorf("error = %v", err)
		}
	})
}
