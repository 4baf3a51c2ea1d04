package challenge

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/natefinch/atomic"

	"support-assistant/internal/yamlfile"
)

const progressVersion = 1

// A Progress is the work folder, as the place that remembers what a student has solved.
type Progress string

type progressFile struct {
	Version int  `json:"version"`
	Solved  []ID `json:"solved"`
}

func (p Progress) path() string { return filepath.Join(string(p), "progress.json") }

// HandIn is where the game saves the answer to a challenge.
func (p Progress) HandIn(id ID) string {
	return filepath.Join(string(p), "handins", string(id)+".yaml")
}

// Solved lists the challenges that were won.
func (p Progress) Solved() ([]ID, error) {
	if _, err := os.Stat(p.path()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	text, faults := yamlfile.ReadBytes(p.path())
	if faults != nil {
		return nil, faults
	}
	var file progressFile
	err := json.Unmarshal(text, &file)
	switch {
	case file.Version > progressVersion:
		return nil, fmt.Errorf("%s is from a newer support-assistant; upgrade the program", p.path())
	case err != nil || file.Version != progressVersion:
		return nil, fmt.Errorf("%s is damaged; delete it, and check your hand-ins again with `support-assistant play --answer FILE`", p.path())
	}
	return file.Solved, nil
}

// Solve remembers a win. It reads the file afresh, since another terminal may have added to it.
func (p Progress) Solve(id ID) error {
	solved, err := p.Solved()
	if err != nil || slices.ContainsFunc(solved, id.Same) {
		return err
	}
	text, _ := json.Marshal(progressFile{progressVersion, append(solved, id)}) // IDs are plain names
	return replace(p.path(), append(text, '\n'))
}

// Save writes an answer as the challenge's hand-in.
func (p Progress) Save(id ID, a Answer) error { return replace(p.HandIn(id), a.Encode(id)) }

func replace(path string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o750)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(content))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s (%w); choose a folder that you can write to with --work", path, err)
	}
	return nil
}
