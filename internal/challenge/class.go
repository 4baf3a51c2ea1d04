package challenge

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/yamlfile"
)

// A Class is a folder with a folder or a zip file for each student. Nothing in it is
// trusted: it is only read, no link in it is followed, and nothing is unpacked to disk.
type Class struct {
	root *os.Root
	// places has each student's entries. There are two when a zip lies beside its unpacked copy.
	places map[string][]fs.DirEntry
	others []string
}

// OpenClass lists the students. Close it after use.
func OpenClass(folder string) (*Class, error) {
	cannotRead := func(err error) error {
		return fmt.Errorf("cannot read %s (%w); name a folder that holds a folder or a zip file for each student",
			folder, yamlfile.WithoutPath(err))
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; unpack it if it is an archive, and name the folder that holds the students' work", folder)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, cannotRead(err)
	}
	c := &Class{places: map[string][]fs.DirEntry{}}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isLitter(name):
		case entry.IsDir():
			c.places[name] = append(c.places[name], entry)
		case IsPaperwork(name):
			c.others = append(c.others, name)
		default:
			c.places[stem(name)] = append(c.places[stem(name)], entry)
		}
	}
	if len(c.places) == 0 {
		return nil, fmt.Errorf("%s holds no student; put a folder or a zip file in it for each", folder)
	}
	if c.root, err = os.OpenRoot(folder); err != nil {
		return nil, cannotRead(err)
	}
	return c, nil
}

// Students returns the names, sorted.
func (c *Class) Students() []string {
	return slices.SortedFunc(maps.Keys(c.places), func(a, b string) int {
		return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
}

// Close releases the folder.
func (c *Class) Close() { _ = c.root.Close() } // it was only read

// isLitter knows what systems and editors leave beside people's files.
func isLitter(name string) bool {
	litter := []string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".idea", ".vscode"}
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".git") || slices.Contains(litter, strings.ToLower(name))
}

// IsPaperwork knows an instructor's own files, such as a roster or the last grades. They are no student's.
func IsPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".xlsx", ".html"}, extension(name)) || strings.EqualFold(stem(name), "readme")
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// stem is a file's name without its extension, or without both of those in kim.yaml.txt.
func stem(name string) string {
	short := strings.TrimSuffix(name, path.Ext(name))
	switch {
	case short == "":
		return name
	case slices.Contains([]string{".yaml", ".yml", ".tar"}, extension(short)):
		return stem(short)
	}
	return short
}

// Homework returns the challenges in the folders, with the built-in levels that were copied there.
func Homework(library *cases.Library, folders []string) ([]*Challenge, error) {
	l := NewLibrary(library, folders)
	own, err := l.Own()
	if err != nil {
		return nil, err
	}
	files, err := cases.Files(folders)
	if err != nil {
		return nil, err
	}
	var levels []*Challenge
	for _, source := range files {
		f := readFile(source)
		if !l.isBuiltIn(f) {
			continue
		}
		level, err := l.Find(f.ID)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(levels, level) {
			levels = append(levels, level)
		}
	}
	return append(levels, own...), nil
}
