package recording

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/model"
)

const versionOneRun = "runs/ATK-01-8c6d7c063205-r1.json"

// testdata/v1 was written by the first version, and holds the conversation "a", "b".
// If it stops replaying, so does every recording that a student has made.
func versionOne(t testing.TB) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range []string{headerFile, versionOneRun} {
		data, err := fs.ReadFile(os.DirFS("testdata/v1"), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func current(t *testing.T) fstest.MapFS {
	t.Helper()
	dir, files := newDir(t), fstest.MapFS{}
	record(t, dir, &everChanging{}, Counts{Asked: 2}, "a", "b")
	for name, text := range snapshot(t, dir) {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func mustOpen(t *testing.T, fsys fs.FS) *Recording {
	t.Helper()
	r, err := Open(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReplayEndsAtTheFirstRequestThatWasNeverAsked(t *testing.T) {
	for _, files := range []fs.FS{versionOne(t), current(t)} {
		for _, tt := range []struct {
			texts            []string
			repeat, answered int
		}{{[]string{"a", "other"}, 1, 1}, {[]string{"a", "b", "c"}, 1, 2}, {[]string{"a"}, 2, 0}} {
			answers, err := converse(t.Context(), mustOpen(t, files).Replay(tt.repeat), tt.texts...)
			if len(answers) != tt.answered || !errors.Is(err, ErrNotRecorded) {
				t.Errorf("%+v: %d answers, then %v", tt, len(answers), err)
			}
		}
	}
}

func TestACutAnswerOfVersionOneIsSpoiltAndIsAskedAgain(t *testing.T) {
	if answers := mustConverse(t, mustOpen(t, versionOne(t)).Replay(1), "a"); answers[0].Spoilt != model.Cut {
		t.Errorf("got %+v", answers[0])
	}
	dir := newDir(t)
	if err := os.CopyFS(dir, versionOne(t)); err != nil {
		t.Fatal(err)
	}
	recorded := record(t, dir, &everChanging{}, Counts{Asked: 1}, "a")
	if diff := cmp.Diff(recorded, mustConverse(t, mustOpen(t, os.DirFS(dir)).Replay(1), "a")); diff != "" {
		t.Error(diff)
	}
	if snapshot(t, dir)[versionOneRun] != string(versionOne(t)[versionOneRun].Data) {
		t.Error("the old file was changed")
	}
}

func TestWindowsEditorsChangeNothing(t *testing.T) {
	for _, files := range []fstest.MapFS{versionOne(t), current(t)} {
		plain := mustConverse(t, mustOpen(t, files).Replay(1), "a", "b")
		for _, file := range files {
			file.Data = []byte("\uFEFF" + strings.ReplaceAll(string(file.Data), "\n", "\r\n") + "\r\n")
		}
		if diff := cmp.Diff(plain, mustConverse(t, mustOpen(t, files).Replay(1), "a", "b")); diff != "" {
			t.Error(diff)
		}
	}
}

func TestNoRecording(t *testing.T) {
	if _, err := Open(fstest.MapFS{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	for _, tt := range []struct{ file, from, to, want string }{
		{headerFile, `"version": 2`, `"version": 3, "new": 1`, "from a newer support-assistant"},
		{headerFile, `"version": 2,`, "", "no version"},
		{headerFile, `"model": "m"`, `"model": ""`, "no model"},
		{headerFile, `"model"`, "<<<<<<<", "broken JSON"},
		{headerFile, "{", "\xff\xfe{\x00", "UTF-16"},
		{answersFile, "{", "\xfe\xff\x00{", "UTF-16"},
		{answersFile, "{", "<<<<<<<\n{", "line 1 does not start"},
		{answersFile, `"assistant"`, `"system"`, "line 1 is not"},
		{versionOneRun, `"content"`, `"contnet"`, "unexpected field"},
		{versionOneRun, `"assistant"`, `"system"`, "step 1"},
	} {
		files := current(t)
		files[versionOneRun] = versionOne(t)[versionOneRun]
		files[tt.file].Data = []byte(strings.Replace(string(files[tt.file].Data), tt.from, tt.to, 1))
		recording, err := Open(files)
		if err == nil {
			_, err = converse(t.Context(), recording.Replay(1), "a")
		}
		wantError(t, err, tt.file)
		wantError(t, err, tt.want)
	}
}

func FuzzRecording(f *testing.F) {
	good := versionOne(f)
	header, run := good[headerFile].Data, good[versionOneRun].Data
	line := []byte(`{"request_sha256":"bf40cb4bbf2d69994d09b109e28c4292eab4ae3bd9862fa9e058ff414809fb9b",` +
		`"repeat":1,"case":"A","response":{"message":{"role":"assistant","content":"x"}}}` + "\n")
	f.Add(header, run, line)
	f.Add(header, run[:len(run)/2], line[:30])
	f.Add([]byte("\uFEFF{\"version\":3}"), []byte(`{"version":1,"run":null,"steps":[null]}`), line)
	f.Fuzz(func(t *testing.T, header, run, answers []byte) {
		recording, err := Open(fstest.MapFS{headerFile: {Data: header}, versionOneRun: {Data: run}, answersFile: {Data: answers}})
		if err == nil {
			_, err = converse(t.Context(), recording.Replay(1), "a", "b")
		}
		if err != nil {
			wantError(t, err, "record")
		}
	})
}
