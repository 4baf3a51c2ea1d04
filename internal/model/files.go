package model

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/natefinch/atomic"
)

// A recording is a folder with a header file and one file for each run.
const (
	formatVersion = 1
	headerFile    = "recording.json"
	runsFolder    = "runs"
	maxFileBytes  = 64 << 20
)

// A Header says whose answers a recording holds.
type Header struct {
	Version  int      `json:"version"`
	Model    string   `json:"model"`
	Server   string   `json:"server"`
	Settings Settings `json:"settings"`
	// Price is nil when it is unknown.
	Price *Price `json:"price,omitzero"`
	// Date is the day on which the recording began, as 2006-01-02.
	Date string `json:"date"`
}

// A RunKey names one run in a recording.
type RunKey struct {
	Case string `json:"case"`
	// Switches are the ones that were on, sorted.
	Switches []string `json:"switches"`
	// Repeat counts from 1.
	Repeat int `json:"repeat"`
}

// path is where the run is stored. The case's ID is there for people to read. The
// hash tells runs apart, also where the file system ignores upper and lower case.
func (k RunKey) path() string {
	readable := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '-'
	}, k.Case)
	identity := fmt.Appendf(nil, "%q %q", k.Case, slices.Sorted(slices.Values(k.Switches)))
	return fmt.Sprintf("%s/%.40s-%s-r%d.json", runsFolder, readable, hashOf(identity)[:12], k.Repeat)
}

type runFile struct {
	Version int    `json:"version"`
	Key     RunKey `json:"run"`
	Steps   []step `json:"steps"`
}

// A step is one answer, with the hash of the request that it answers.
type step struct {
	Request  string   `json:"request_sha256"`
	Response Response `json:"response"`
}

func readHeader(fsys fs.FS) (Header, error) {
	var h Header
	if err := readFile(fsys, headerFile, &h); err != nil {
		return Header{}, err
	}
	switch {
	case h.Model == "":
		return Header{}, damaged(headerFile, "it names no model")
	case h.Price != nil && (h.Price.In < 0 || h.Price.Out < 0):
		return Header{}, damaged(headerFile, "its price is negative")
	}
	return h, nil
}

func readRun(fsys fs.FS, name string) (runFile, error) {
	var run runFile
	if err := readFile(fsys, name, &run); err != nil {
		return runFile{}, err
	}
	if run.Key.Repeat < 1 || run.Key.path() != name {
		return runFile{}, damaged(name, "it holds another run than its name says")
	}
	for i, s := range run.Steps {
		r := s.Response
		if len(s.Request) != 2*sha256.Size || r.Message.Role != Assistant || r.Usage.In < 0 || r.Usage.Out < 0 {
			return runFile{}, damaged(name, fmt.Sprintf("step %d is not a request's hash and an answer", i+1))
		}
		compactEchoes(&run.Steps[i].Response.Message)
	}
	return run, nil
}

// compactEchoes undoes the file's indentation, so that a replayed message equals the live one.
func compactEchoes(m *Message) {
	_ = m.Echo.Compact() // fails only when there is no echo
	for i := range m.ToolCalls {
		_ = m.ToolCalls[i].Echo.Compact()
	}
}

// readRuns reads every run. It skips the temporary file that a crash may leave.
func readRuns(fsys fs.FS) ([]runFile, error) {
	entries, err := fs.ReadDir(fsys, runsFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unreadable(err)
	}
	var runs []runFile
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && !strings.HasPrefix(name, ".") {
			run, err := readRun(fsys, runsFolder+"/"+name)
			if err != nil {
				return nil, err
			}
			runs = append(runs, run)
		}
	}
	return runs, nil
}

func readFile(fsys fs.FS, name string, into any) error {
	f, err := fsys.Open(name)
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if err != nil {
		return unreadable(err)
	}
	if len(data) > maxFileBytes {
		return damaged(name, fmt.Sprintf("it is over %d MiB", maxFileBytes>>20))
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // some Windows editors add a byte-order mark

	// The version is read first and alone, since a newer file may differ in every other way.
	var head struct {
		Version int `json:"version"`
	}
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return damaged(name, whereWrong(data, err))
	case head.Version > formatVersion:
		return fmt.Errorf("the recording's file %q has version %d, and this program reads version %d; update support-assistant",
			name, head.Version, formatVersion)
	case head.Version < 1:
		return damaged(name, "it has no version")
	}
	if err := json.Unmarshal(data, into, json.RejectUnknownMembers(true)); err != nil {
		return damaged(name, whereWrong(data, err))
	}
	return nil
}

// whereWrong stands in for the library's message, whose wording varies on purpose.
func whereWrong(data []byte, err error) string {
	problem, offset := "an unexpected field or value", int64(0)
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		problem, offset = "broken JSON", e.ByteOffset
	} else if e, ok := errors.AsType[*json.SemanticError](err); ok {
		offset = e.ByteOffset
	}
	line := 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
	return fmt.Sprintf("%s in line %d", problem, line)
}

func damaged(name, problem string) error {
	return fmt.Errorf("the recording's file %q is damaged: %s; restore it, or delete it and record again", name, problem)
}

func unreadable(err error) error {
	return fmt.Errorf("cannot read the recording: %w; check its name and its folder", err)
}

// writeFile replaces a file in one step, so that a crash leaves the old one or the new one.
func writeFile(dir, name string, v any) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	data, err := json.Marshal(v, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o750)
	}
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
	}
	if err != nil {
		return fmt.Errorf("cannot save the recording: %w; check the folder and the free space, then record again to resume", err)
	}
	return nil
}
