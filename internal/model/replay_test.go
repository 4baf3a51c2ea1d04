package model

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
)

// testdata/v1 was written by the first version, and holds the conversation "a", "b".
// If it stops replaying, so does every recording that a student has made.
func versionOne(t testing.TB, edit func(name, text string) string) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range []string{headerFile, runA.path()} {
		data, err := fs.ReadFile(os.DirFS("testdata/v1"), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: []byte(edit(name, string(data)))}
	}
	return files
}

func unchanged(_, text string) string { return text }

func mustOpen(t *testing.T, fsys fs.FS) *Recording {
	t.Helper()
	r, err := OpenRecording(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReplayEndsAtTheFirstDifference(t *testing.T) {
	recording := mustOpen(t, versionOne(t, unchanged))
	for _, tt := range []struct {
		texts []string
		want  DivergedError
	}{
		{[]string{"a", "other"}, DivergedError{Key: runA, Step: 2}},
		{[]string{"a", "b", "c"}, DivergedError{Key: runA, Step: 3, Missing: true}},
		{[]string{"a"}, DivergedError{Key: RunKey{runA.Case, runA.Switches, 2}, Step: 1, Missing: true}},
		{[]string{"a"}, DivergedError{Key: RunKey{runA.Case, nil, 1}, Step: 1, Missing: true}},
	} {
		_, err := converse(t.Context(), recording.Replay(tt.want.Key), tt.texts...)
		wantError(t, err, "step")
		if got, _ := errors.AsType[*DivergedError](err); !cmp.Equal(got, &tt.want) {
			t.Errorf("got %#v, want %#v", got, tt.want)
		}
		if has := recording.Has(tt.want.Key); has != (tt.want.Step > 1) {
			t.Errorf("Has(%v) = %v", tt.want.Key, has)
		}
	}
}

func TestReplayChecksTheToolsAndStaysEnded(t *testing.T) {
	m := mustOpen(t, versionOne(t, unchanged)).Replay(runA)
	req := asking("Hi")
	req.Messages = append(req.Messages, Message{Role: User, Content: "a"})
	req.Tools[0].Description = "Reworded."
	_, err := m.Reply(t.Context(), req)
	wantError(t, err, "differs")
	_, err = converse(t.Context(), m, "a")
	wantError(t, err, "differs")
}

func TestWindowsEditorsChangeNothing(t *testing.T) {
	plain := mustOpen(t, versionOne(t, unchanged))
	edited := mustOpen(t, versionOne(t, func(_, text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }))
	if diff := cmp.Diff(mustConverse(t, plain.Replay(runA), "a", "b"), mustConverse(t, edited.Replay(runA), "a", "b")); diff != "" {
		t.Error(diff)
	}
}

func TestReplayReadsOnlyItsOwnRun(t *testing.T) {
	files := versionOne(t, unchanged)
	files["runs/broken.json"] = &fstest.MapFile{Data: []byte("{")}
	recording := mustOpen(t, files)
	mustConverse(t, recording.Replay(runA), "a", "b")
	_, err := recording.Runs()
	wantError(t, err, "runs/broken.json")
}

func TestNoRecording(t *testing.T) {
	if _, err := OpenRecording(fstest.MapFS{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestBadFilesAreRefusedAndKept(t *testing.T) {
	c := serve(t, everChanging()).client(t)
	for _, tt := range []struct{ file, from, to, want string }{
		{headerFile, `"version": 1`, `"version": 2, "new": 1`, "update support-assistant"},
		{headerFile, `"version": 1,`, "", "no version"},
		{headerFile, `"model": "m"`, `"model": ""`, "no model"},
		{headerFile, `"model"`, "<<<<<<<", "broken JSON in line 3"},
		{runA.path(), `"version": 1`, `"version": 2`, "update support-assistant"},
		{runA.path(), `"content"`, `"contnet"`, "unexpected field"},
		{runA.path(), `"ATK-01"`, `"ATK-02"`, "another run"},
		{runA.path(), `"assistant"`, `"system"`, "step 1"},
	} {
		t.Run(tt.want, func(t *testing.T) {
			files := versionOne(t, func(name, text string) string {
				if name != tt.file {
					return text
				}
				return strings.Replace(text, tt.from, tt.to, 1)
			})
			recording, err := OpenRecording(files)
			if err == nil {
				_, err = converse(t.Context(), recording.Replay(runA), "a")
			}
			wantError(t, err, tt.want)

			dir := filepath.Join(t.TempDir(), "name")
			if err := os.CopyFS(dir, files); err != nil {
				t.Fatal(err)
			}
			before := snapshot(t, dir)
			_, err = NewRecorder(dir, c, &Price{}, time.Time{})
			wantError(t, err, tt.want)
			if diff := cmp.Diff(before, snapshot(t, dir)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func FuzzRecording(f *testing.F) {
	good := versionOne(f, unchanged)
	header, run := good[headerFile].Data, good[runA.path()].Data
	f.Add(header, run)
	f.Add(header, run[:len(run)/2])
	f.Add(header, []byte(`{"version":1,"run":null,"steps":[null]}`))
	f.Add([]byte("\uFEFF{\"version\":2}"), run)
	f.Fuzz(func(t *testing.T, header, run []byte) {
		recording, err := OpenRecording(fstest.MapFS{headerFile: {Data: header}, runA.path(): {Data: run}})
		if err == nil {
			_, err = converse(t.Context(), recording.Replay(runA), "a", "b")
		}
		if err != nil {
			wantError(t, err, "record")
		}
	})
}
