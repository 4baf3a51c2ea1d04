package cases

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/yamlfile"
)

// Files lists the case files that the paths name, or that lie in and under them, each once.
func Files(paths []string) (files []yamlfile.Confined, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := filesUnder(path)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("cannot read %s (%w); name case files, or a folder of them", path, cause.Err)
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s holds no .yaml or .yml file; write one with `support-assistant new attack ID`", path)
		}
		for _, file := range found {
			if whole, _ := filepath.Abs(file.Path()); !seen[whole] {
				seen[whole], files = true, append(files, file)
			}
		}
	}
	return files, nil
}

func filesUnder(path string) ([]yamlfile.Confined, error) {
	if _, err := os.Lstat(path); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return FilesIn(path, "."), nil
	}
	return []yamlfile.Confined{yamlfile.Confine(path)}, nil
}

// FilesIn lists the YAML files at or under a name in a folder. It also lists what it
// cannot enter: reading that gives a fault, and the other files still get their answer.
func FilesIn(folder, start string) (files []yamlfile.Confined) {
	root, err := yamlfile.OpenFolder(folder)
	if err != nil {
		return []yamlfile.Confined{{Folder: folder, Name: start}}
	}
	defer root.Close()
	start = filepath.ToSlash(filepath.Clean(start))
	_ = fs.WalkDir(root.FS(), start, func(name string, entry fs.DirEntry, err error) error {
		// Editors and archivers leave hidden copies beside real files.
		hidden := err == nil && name != start && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || !hidden && !entry.IsDir() && yamlfile.IsName(name):
			files = append(files, yamlfile.Confined{Folder: folder, Name: filepath.FromSlash(name)})
		}
		return nil
	})
	return files
}

// A FileKind tells case files from the other YAML files that people keep beside them.
type FileKind string

// The kinds of file.
const (
	CaseFile      FileKind = "case"
	DataFile      FileKind = "cases"
	DesignFile    FileKind = "design"
	ChallengeFile FileKind = "challenges"
	HandInFile    FileKind = "answer"
	ExpectFile    FileKind = "expect"
	WordingFile   FileKind = "wording"
)

// KindOf judges a file by its keys. In doubt it is a case, so that a broken one is never passed over.
func KindOf(doc *yamlfile.Doc) FileKind {
	switch {
	case doc.Has("ticket", "plans"):
	case doc.Has("challenge"):
		return HandInFile
	case doc.Has("kind", "brief", "case", "stop"):
		return ChallengeFile
	case doc.Has("id"):
	case doc.Has("base", "with", "without", "prompt", "rules"):
		return DesignFile
	case doc.Has("customers", "orders", "passages", "pages", "hosts"):
		return DataFile
	case doc.Has("runs"):
		return ExpectFile
	case doc.Has("name", "text"):
		return WordingFile
	}
	return CaseFile
}

// Read loads a user's case file. Its faults are in the case's Doc; the error is the library's own.
func (l *Library) Read(file string) (*Case, error) {
	c := &Case{Set: Own}
	c.Doc = yamlfile.Read(file, FormatVersion, c)
	return c, l.checkOwn(c)
}

// ReadConfined is Read for a file that was handed in.
func (l *Library) ReadConfined(file yamlfile.Confined) (*Case, error) {
	c := &Case{Set: Own}
	c.Doc = file.Read(FormatVersion, c)
	return c, l.checkOwn(c)
}

func (l *Library) checkOwn(c *Case) error {
	if kind := KindOf(c.Doc); kind != CaseFile {
		cause := fmt.Sprintf("this is no case, but a file for --%s", kind)
		c.Doc.Faults = yamlfile.Faults{{File: c.Doc.Name, Line: 1, Cause: cause, Fix: "name it after that flag"}}
		return nil
	}
	return l.check(c)
}

func (l *Library) check(c *Case) error {
	seed, err := l.Seed()
	if err == nil && c.Doc.Decoded && c.smallOncePlanted() {
		checker{c, c.Doc, seed}.check()
	}
	return err
}

// ReadAll loads case files. A broken file does not hide the others.
func (l *Library) ReadAll(files []yamlfile.Confined) ([]*Case, error) {
	return inParallel(files, l.ReadConfined)
}

// ReadBuiltIn loads the built-in cases with the checks that a user's get.
func (l *Library) ReadBuiltIn() ([]*Case, error) {
	return inParallel(l.paths(), func(name string) (*Case, error) {
		text, err := fs.ReadFile(l.content, name)
		if err != nil {
			return nil, err
		}
		c := &Case{}
		c.Doc = yamlfile.Decode(name, text, FormatVersion, c)
		return c, l.check(c)
	})
}

// owners says where each ID is in use, by its key.
type owners map[string]string

func (l *Library) builtInOwners() owners {
	taken := owners{}
	for _, p := range l.paths() {
		taken[idOf(p).key()] = "the built-in case " + string(idOf(p))
	}
	return taken
}

func (o owners) claim(id ID, file string) error {
	if owner, taken := o[id.key()]; taken {
		return fmt.Errorf("duplicate ID: %s is taken by %s; choose another", id, owner)
	}
	o[id.key()] = file
	return nil
}

// CheckIDs gives a fault to each of a user's cases whose ID is taken.
func (l *Library) CheckIDs(loaded []*Case) {
	taken := l.builtInOwners()
	for _, c := range loaded {
		if c.ID == "" || l.isBuiltIn(c) {
			continue
		}
		if err := taken.claim(c.ID, c.Doc.Name); err != nil {
			c.Doc.FaultErr("id", err)
		}
	}
}

// Available says why a new case in the folders cannot have an ID, or returns nil.
func (l *Library) Available(id ID, folders []string) error {
	if !id.Valid() {
		return fmt.Errorf("%.80q is not a plain name; use letters, digits and dashes, as in MY-01", id)
	}
	taken := l.builtInOwners()
	for _, folder := range folders {
		files, _ := filesUnder(folder) // the folder may be yet to make
		loaded, err := l.ReadAll(files)
		if err != nil {
			return err
		}
		for _, c := range loaded {
			taken[c.ID.key()] = c.Doc.Name
		}
	}
	return taken.claim(id, "")
}

// isBuiltIn reports whether a file is the very source of a built-in case, as when the project's own folders are linted.
func (l *Library) isBuiltIn(c *Case) bool {
	return slices.ContainsFunc(l.paths(), func(p string) bool {
		if idOf(p) != c.ID {
			return false
		}
		// A file that cannot be found or read again is simply not the same.
		whole, _ := filepath.Abs(c.Doc.Name)
		onDisk, _ := os.ReadFile(whole)
		embedded, _ := fs.ReadFile(l.content, p)
		return strings.HasSuffix(filepath.ToSlash(whole), p) && bytes.Equal(embedded, onDisk)
	})
}

func (l *Library) loadOwn(folders []string) ([]*Case, error) {
	if len(folders) == 0 {
		return nil, nil
	}
	files, err := Files(folders)
	if err == nil {
		_, err = l.OwnRecords()
	}
	if err != nil {
		return nil, err
	}
	loaded, err := l.ReadAll(files)
	if err != nil {
		return nil, err
	}
	loaded = slices.DeleteFunc(loaded, func(c *Case) bool { return KindOf(c.Doc) != CaseFile || l.isBuiltIn(c) })
	l.CheckIDs(loaded)
	var faults yamlfile.Faults
	for _, c := range loaded {
		faults = append(faults, c.Doc.Faults...)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return loaded, nil
}
