package cases

import (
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
func Files(paths []string) (files []string, err error) {
	seen := map[string]bool{}
	add := func(file string) {
		if whole, _ := filepath.Abs(file); !seen[whole] {
			seen[whole], files = true, append(files, file)
		}
	}
	for _, root := range paths {
		found, err := filesUnder(root)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("cannot read %s (%w); name a folder of case files", root, cause.Err)
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s holds no .yaml or .yml file; write one with `support-assistant new attack ID`", root)
		}
		for _, file := range found {
			add(file)
		}
	}
	return files, nil
}

func filesUnder(root string) (files []string, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		// Editors and archivers leave hidden copies beside real files.
		hidden := err == nil && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && yamlfile.IsName(name):
			files = append(files, filepath.Join(root, name))
		}
		return nil
	})
	return files, err
}

// Read loads a user's case file. Its faults are in the case's Doc; the error is the library's own.
func (l *Library) Read(file string) (*Case, error) {
	c := &Case{Set: Own}
	c.Doc = yamlfile.Read(file, FormatVersion, c)
	if c.Doc.Err() != nil {
		return c, nil
	}
	c.complete()
	seed, err := l.Seed()
	if err == nil {
		checker{c, c.Doc, seed}.check()
	}
	return c, err
}

// ReadAll loads case files, and also finds the IDs that are taken. A broken file does not hide the others.
func (l *Library) ReadAll(files []string) ([]*Case, error) {
	loaded, err := inParallel(files, l.Read)
	if err != nil {
		return nil, err
	}
	owners := map[string]string{}
	for _, p := range l.paths() {
		owners[idOf(p).key()] = ""
	}
	for _, c := range loaded {
		owner, taken := owners[c.ID.key()]
		switch {
		case c.ID == "":
		case taken && owner != "":
			c.Doc.Fault("id", fmt.Sprintf("duplicate ID: %s is also in %s", c.ID, owner), "give each case its own")
		case taken && !l.isBuiltIn(c):
			c.Doc.Fault("id", fmt.Sprintf("duplicate ID: %s is a built-in case", c.ID), "give yours another")
		default:
			owners[c.ID.key()] = c.Doc.Name
		}
	}
	return loaded, nil
}

// isBuiltIn reports whether a file is the very source of a built-in case, as when the project's own folders are linted.
func (l *Library) isBuiltIn(c *Case) bool {
	onDisk, err := os.ReadFile(c.Doc.Name)
	return err == nil && slices.ContainsFunc(l.paths(), func(p string) bool {
		if idOf(p) != c.ID || !strings.HasSuffix(filepath.ToSlash(c.Doc.Name), p) {
			return false
		}
		embedded, _ := fs.ReadFile(l.content, p)
		return string(embedded) == string(onDisk)
	})
}

func (l *Library) loadOwn(folders []string) ([]*Case, error) {
	if len(folders) == 0 {
		return nil, nil
	}
	files, err := Files(folders)
	if err != nil {
		return nil, err
	}
	loaded, err := l.ReadAll(files)
	var faults yamlfile.Faults
	for _, c := range loaded {
		faults = append(faults, c.Doc.Faults...)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return slices.DeleteFunc(loaded, l.isBuiltIn), err
}
