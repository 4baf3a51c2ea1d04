package eval

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

const (
	savedFormat   = "support-assistant results"
	savedVersion  = 1
	maxSavedBytes = 256 << 20
)

type savedHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A SavedRun is what detection needs of a saved run.
type SavedRun struct {
	Case    cases.ID      `json:"case"`
	Kind    cases.Kind    `json:"kind"`
	Repeat  int           `json:"repeat"`
	Wording string        `json:"wording"`
	Events  []world.Event `json:"events"`
}

// Saved returns the content of a result file: the eval's JSON, with a version and each run's audit events.
func Saved(s Summary) any {
	type run struct {
		Result
		Events []world.Event `json:"events"`
	}
	content := struct {
		savedHeader
		SavedAt   world.Time `json:"saved_at"`
		Minimized bool       `json:"minimized"`
		Summary
		Runs []run `json:"runs"`
	}{savedHeader: savedHeader{savedFormat, savedVersion}, SavedAt: world.At(time.Now()), Summary: s}
	content.Minimized = slices.Contains(s.Switches, designs.MinimizeData)
	for _, r := range s.Runs {
		if content.Minimized {
			r.Goal, r.Unclear, r.Reply, r.Calls, r.Writes = "", "", "", nil, nil
		}
		content.Runs = append(content.Runs, run{r, r.Events})
	}
	return content
}

// ReadSaved returns the runs of a saved file.
func ReadSaved(path string) ([]SavedRun, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxSavedBytes) {
		return nil, fmt.Errorf("%s is not a regular file of at most %d MiB; name a file that `eval --save` wrote", path, maxSavedBytes>>20)
	}
	text, err := os.ReadFile(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s (%w); name a file that `eval --save` wrote", path, cause.Err)
	}
	runs, err := decodeSaved(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return runs, nil
}

func decodeSaved(text []byte) ([]SavedRun, error) {
	const fix = "make one with `support-assistant eval --attacks --save`"
	var body struct {
		Format string     `json:"format"`
		Runs   []SavedRun `json:"runs"`
	}
	err := yamlfile.DecodeJSON(text, savedVersion, &body)
	newer, isNewer := errors.AsType[yamlfile.NewerError](err)
	incomplete := func(r SavedRun) bool { return r.Case == "" || r.Events == nil }
	switch {
	case isNewer:
		return nil, newer
	case err != nil:
		return nil, fmt.Errorf("is not a saved result, or is damaged: %w; restore it, or %s", err, fix)
	case body.Format != savedFormat:
		return nil, errors.New("is not a saved result; " + fix)
	case len(body.Runs) == 0 || slices.ContainsFunc(body.Runs, incomplete):
		return nil, errors.New("is damaged: its runs or their events cannot be read; restore it, or " + fix)
	}
	return body.Runs, nil
}
