package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/model"
	"support-assistant/internal/yamlfile"
)

// A recording is a folder with a header, and a file with one answer to a line.
const (
	formatVersion = 2
	headerFile    = "recording.json"
	answersFile   = "answers.jsonl"
	maxFileBytes  = 256 << 20
)

// Some Windows editors add a byte-order mark.
var byteOrderMark = []byte("\uFEFF")

func readFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, unreadable(err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, damaged(name, fmt.Sprintf("it is not a regular file of at most %d MiB", maxFileBytes>>20))
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, unreadable(err)
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 {
		return nil, fmt.Errorf("the recording's file %q is UTF-16, or not text; save it as UTF-8", name)
	}
	return data, nil
}

func readVersioned(fsys fs.FS, name string, into any) error {
	data, err := readFile(fsys, name)
	if err != nil {
		return err
	}
	err = yamlfile.DecodeJSON(data, formatVersion, into, json.RejectUnknownMembers(true))
	if newer, ok := errors.AsType[yamlfile.NewerError](err); ok {
		return fmt.Errorf("the recording's file %q %w", name, newer)
	} else if err != nil {
		return damaged(name, err.Error())
	}
	return nil
}

// unfinished reports whether a line is what a crash left of the last answer.
func unfinished(raw, text []byte) bool {
	return !bytes.HasSuffix(raw, []byte("\n")) && !jsontext.Value(text).IsValid()
}

func (l line) decode() (entry, error) {
	var e entry
	if json.Unmarshal(l.text, &e, json.RejectUnknownMembers(true)) != nil || e.Repeat < 1 || !isAnswer(e.Response) {
		return entry{}, damaged(answersFile, fmt.Sprintf("line %d is not a request's hash and an answer", l.number))
	}
	return e, nil
}

func isAnswer(r model.Response) bool {
	return r.Message.Role == model.Assistant && r.Usage.In >= 0 && r.Usage.Out >= 0
}

func damaged(name, problem string) error {
	return fmt.Errorf("the recording's file %q is damaged: %s; restore it, or delete what is damaged and record again", name, problem)
}

func unreadable(err error) error {
	return fmt.Errorf("cannot read the recording: %w; check its name and its folder", err)
}

func unsaved(err error) error {
	return stopError{fmt.Errorf("cannot save the recording: %w; check the folder and the free space, then record again to resume", err)}
}

// A stopError ends the whole command, since the next answer would be lost too.
type stopError struct{ error }

func (stopError) Is(target error) bool { return target == model.ErrUnavailable }

func (e stopError) Unwrap() error { return e.error }
