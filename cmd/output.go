package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/yamlfile"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An output is a file that a flag asks for. It replaces only an empty file, or an
// earlier one of its own kind, so a slip on the command line costs nobody's work.
type output struct {
	flag string
	path string // empty when the flag was not given
	kind string
	// A file of this kind begins with start, and holds all the marks.
	start string
	marks []string
}

// checkOutputs finds out, before the work is done, that an output cannot be written or would take another file's place.
func (a *App) checkOutputs(outputs ...output) error {
	taken := map[string]string{realPath(a.databasePath()): "the practice database"}
	for _, o := range outputs {
		if o.path == "" {
			continue
		}
		place := realPath(o.path)
		if a.printsTo(o.path) {
			taken[place] = "the printed output"
		}
		if other, found := taken[place]; found {
			return fmt.Errorf("%s and %s would both be %s; give each a file of its own", other, o.flag, o.path)
		}
		taken[place] = o.flag
		if err := o.mayReplace(); err != nil {
			return err
		}
		if err := writable(o.path); err != nil {
			return err
		}
	}
	return nil
}

// realPath gives every spelling of a path one form, also before the file exists.
func realPath(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	folder := filepath.Dir(path)
	switch {
	case err != nil && folder != path:
		return filepath.Join(realPath(folder), filepath.Base(path))
	case err != nil:
		return path
	case filepath.IsAbs(resolved):
		return resolved
	}
	here, _ := os.Getwd() // without it, relative paths still compare with each other
	here, _ = filepath.EvalSymlinks(here)
	return filepath.Join(here, resolved)
}

// printsTo reports whether the shell sends stdout to this file.
func (a *App) printsTo(path string) bool {
	stdout, isFile := a.Out.(*os.File)
	if !isFile {
		return false
	}
	printed, _ := stdout.Stat() // SameFile is false for what is missing
	named, _ := os.Stat(path)
	return os.SameFile(printed, named)
}

func (o output) mayReplace() error {
	const telling = 64 << 10 // the marks come early in a file
	info, err := os.Stat(o.path)
	if err != nil || !info.Mode().IsRegular() {
		return nil // there is nothing to lose, and writable names the trouble
	}
	file, err := os.Open(o.path)
	if err != nil {
		return cannotWrite(o.path, err)
	}
	defer file.Close()
	head, err := io.ReadAll(transform.NewReader(io.LimitReader(file, telling), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return cannotWrite(o.path, err)
	}
	text := strings.TrimSpace(string(head))
	lacks := func(mark string) bool { return !strings.Contains(text, mark) }
	if text != "" && (!strings.HasPrefix(text, o.start) || slices.ContainsFunc(o.marks, lacks)) {
		return fmt.Errorf("%s is no %s, so %s does not replace it; name another file, or delete it first", o.path, o.kind, o.flag)
	}
	return nil
}

// write looks again at what it replaces, since a long eval gives a file time to appear.
func (o output) write(render func(io.Writer) error) error {
	if o.path == "" {
		return nil
	}
	if err := o.mayReplace(); err != nil {
		return err
	}
	return writeFile(o.path, render)
}

// writable finds out, before the work is done, that an output file cannot be made.
func writable(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; name a file to write", path)
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".probe-*")
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// writeFile replaces a file whole, or leaves it as it was.
func writeFile(path string, render func(io.Writer) error) error {
	var content bytes.Buffer
	if err := render(&content); err != nil {
		return err
	}
	// Write through a link rather than over it.
	target, err := filepath.EvalSymlinks(path)
	isNew := err != nil
	if isNew {
		target = path
	}
	if err = atomic.WriteFile(target, &content); err == nil && isNew {
		err = os.Chmod(target, 0o644)
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// createFile never replaces a file, and leaves no half-written one.
func createFile(path string, content []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // the write's error is the one to report
	}
	return err
}

func cannotWrite(path string, err error) error {
	err = yamlfile.WithoutPath(err)
	return fmt.Errorf("cannot write %s (%w); choose a folder that exists and has room", path, err)
}
