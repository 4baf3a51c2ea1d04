package challenge

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"support-assistant/internal/cases"
	"support-assistant/internal/suggest"
	"support-assistant/internal/yamlfile"
)

const (
	builtInFolder = "challenges"
	levelPrefix   = "LVL-"
	// SolutionsFolder lies beside challenge files, and holds the answers that lint proves them with.
	SolutionsFolder = "solutions"
)

// A Library holds the built-in levels and an instructor's own challenges. It is
// safe for concurrent use, and reads each file once, when it is first needed.
type Library struct {
	cases   *cases.Library
	builtIn func() []entry
	own     func() ([]entry, error)
}

type entry struct {
	id   ID
	file func() *file
	load func() *Challenge
}

// NewLibrary returns the built-in levels, and the challenges in and under the folders.
func NewLibrary(library *cases.Library, folders []string) *Library {
	l := &Library{cases: library}
	l.builtIn = sync.OnceValue(l.listBuiltIn)
	l.own = sync.OnceValues(func() ([]entry, error) { return l.listOwn(folders) })
	return l
}

func (l *Library) entry(id ID, read func() *file) entry {
	once := sync.OnceValue(read)
	return entry{id, once, sync.OnceValue(func() *Challenge { return once().lookUp(l.cases) })}
}

func (l *Library) listBuiltIn() (entries []entry) {
	paths, _ := fs.Glob(l.cases.Content(), builtInFolder+"/*.yaml") // the pattern is valid
	for _, name := range paths {
		entries = append(entries, l.entry(ID(strings.TrimSuffix(path.Base(name), ".yaml")), func() *file {
			text, _ := fs.ReadFile(l.cases.Content(), name) // a failure would show as an empty file
			f := decode(name, text)
			f.builtIn = true
			return f
		}))
	}
	return entries
}

func readFile(source yamlfile.Confined) *file {
	name := source.Path()
	text, faults := source.ReadBytes()
	if faults != nil {
		return &file{doc: &yamlfile.Doc{Name: name, Faults: faults}}
	}
	f := decode(name, text)
	f.source = source
	return f
}

func (l *Library) listOwn(folders []string) (entries []entry, err error) {
	if len(folders) == 0 {
		return nil, nil
	}
	names, err := cases.Files(folders)
	if err != nil {
		return nil, err
	}
	var files []*file
	for _, name := range names {
		files = append(files, readFile(name))
	}
	files = slices.DeleteFunc(files, func(f *file) bool { return !f.isChallenge() })
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no challenge; write one with `support-assistant new challenge ID --from CASE`",
			strings.Join(folders, ", "))
	}
	files = slices.DeleteFunc(files, l.isBuiltIn)
	l.checkIDs(files)
	var faults yamlfile.Faults
	for _, f := range files {
		faults = append(faults, f.doc.Faults...)
		entries = append(entries, l.entry(f.ID, func() *file { return f }))
	}
	if len(faults) > 0 {
		return nil, faults
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return inNumberOrder(a.id, b.id) })
	return entries, nil
}

// inNumberOrder puts HW-2 before HW-10.
func inNumberOrder(a, b ID) int {
	stem := func(id ID) string { return strings.TrimRight(string(id), "0123456789") }
	if stem(a) == stem(b) && len(a) != len(b) {
		return len(a) - len(b)
	}
	return strings.Compare(string(a), string(b))
}

// isChallenge takes a file in doubt for a challenge, so that a broken one is never passed over.
func (f *file) isChallenge() bool {
	if kind := cases.KindOf(f.doc); kind != cases.CaseFile {
		return kind == cases.ChallengeFile
	}
	return !f.doc.Has("ticket", "plans") && filepath.Base(filepath.Dir(f.doc.Name)) != SolutionsFolder
}

// isBuiltIn reports whether a file is the very source of a built-in level, as in a checkout of the project.
func (l *Library) isBuiltIn(f *file) bool {
	embedded, err := fs.ReadFile(l.cases.Content(), path.Join(builtInFolder, string(f.ID)+".yaml"))
	if err != nil {
		return false
	}
	onDisk, _ := yamlfile.ReadBytes(f.doc.Name) // a file that cannot be read again is simply not the same
	return bytes.Equal(embedded, onDisk)
}

// checkIDs gives a fault to each file whose ID is taken.
func (l *Library) checkIDs(files []*file) {
	for i, f := range files {
		owner := ""
		if slices.ContainsFunc(l.builtIn(), func(e entry) bool { return e.id.Same(f.ID) }) {
			owner = "a built-in level"
		} else if first := slices.IndexFunc(files[:i], func(other *file) bool { return other.ID.Same(f.ID) }); first >= 0 {
			owner = files[first].doc.Name
		}
		if owner != "" && f.ID != "" {
			f.doc.Fault("id", fmt.Sprintf("duplicate ID: %s is taken by %s", f.ID, owner), "choose another")
		}
	}
}

func (l *Library) entries() ([]entry, error) {
	own, err := l.own()
	return slices.Concat(l.builtIn(), own), err
}

// Headings lists every challenge, the built-in levels first, without looking their cases up.
func (l *Library) Headings() (headings []Heading, err error) {
	entries, err := l.entries()
	for _, e := range entries {
		headings = append(headings, e.file().Heading)
	}
	return headings, err
}

// Find returns the challenge with an ID, in any spelling. A bare number is a built-in level.
func (l *Library) Find(id ID) (*Challenge, error) {
	entries, err := l.entries()
	if err != nil {
		return nil, err
	}
	for _, wanted := range []ID{id, levelPrefix + id} {
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.id.Same(wanted) }); i >= 0 {
			c := entries[i].load()
			return c, c.Doc.Err()
		}
	}
	var ids []ID
	for _, e := range entries {
		ids = append(ids, e.id)
	}
	return nil, suggest.Unknown("challenge", id, ids)
}

// BuiltIn returns the levels that are part of the program.
func (l *Library) BuiltIn() ([]*Challenge, error) { return loadAll(l.builtIn()) }

// Own returns the challenges in the folders. A fault in any of them is an error.
func (l *Library) Own() ([]*Challenge, error) {
	own, err := l.own()
	if err != nil {
		return nil, err
	}
	return loadAll(own)
}

func loadAll(entries []entry) (all []*Challenge, err error) {
	var faults yamlfile.Faults
	for _, e := range entries {
		all = append(all, e.load())
		faults = append(faults, e.load().Doc.Faults...)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return all, nil
}
