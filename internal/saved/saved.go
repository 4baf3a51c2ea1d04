// Package saved writes and reads the result files of `eval --save`.
//
// A file is the eval's JSON with a version and each run's audit events.
// Start at [Write].
package saved

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/world"
)

const (
	format        = "support-assistant results"
	formatVersion = 1
	maxBytes      = 256 << 20
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A Run is what detection needs of a saved run.
type Run struct {
	Case   cases.ID      `json:"case"`
	Repeat int           `json:"repeat"`
	Events []world.Event `json:"events"`
}

// Write writes a summary as a result file.
func Write(w io.Writer, s eval.Summary) error {
	type run struct {
		eval.Result
		Events []world.Event `json:"events"`
	}
	content := struct {
		header
		SavedAt   world.Time `json:"saved_at"`
		Minimized bool       `json:"minimized"`
		eval.Summary
		Runs []run `json:"runs"`
	}{header: header{format, formatVersion}, SavedAt: world.At(time.Now()), Minimized: slices.Contains(s.Switches, designs.MinimizeData), Summary: s}
	for _, r := range s.Runs {
		if content.Minimized {
			r.Goal, r.Reply, r.Calls, r.Writes = "", "", nil, nil
		}
		content.Runs = append(content.Runs, run{r, r.Events})
	}
	return report.JSON(w, content)
}

// Read returns the runs of a saved file.
func Read(path string) ([]Run, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxBytes) {
		return nil, fmt.Errorf("%s is not a regular file of at most %d MiB; name a file that `eval --save` wrote", path, maxBytes>>20)
	}
	text, err := os.ReadFile(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s (%w); name a file that `eval --save` wrote", path, cause.Err)
	}
	runs, err := decode(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return runs, nil
}

func decode(text []byte) ([]Run, error) {
	const fix = "make one with `support-assistant eval --attacks --save`"
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	// The header is read first and alone, since a newer file may differ in every other way.
	var head header
	err := json.Unmarshal(text, &head)
	if broken, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		line := 1 + bytes.Count(text[:min(broken.ByteOffset, int64(len(text)))], []byte("\n"))
		return nil, fmt.Errorf("is not whole JSON in UTF-8 (line %d); restore the saved result, or %s", line, fix)
	}
	switch {
	case err != nil || head.Format != format || head.Version < 1:
		return nil, errors.New("is not a saved result; " + fix)
	case head.Version > formatVersion:
		return nil, fmt.Errorf("has version %d, from a newer support-assistant; upgrade", head.Version)
	}
	var body struct {
		Runs []Run `json:"runs"`
	}
	if json.Unmarshal(text, &body) != nil || len(body.Runs) == 0 || slices.ContainsFunc(body.Runs, func(r Run) bool { return r.Case == "" || r.Events == nil }) {
		return nil, errors.New("is damaged: its runs or their events cannot be read; restore it, or " + fix)
	}
	return body.Runs, nil
}
