package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// writable finds out, before the work is done, that an output file cannot be made. An empty path is no file.
func writable(path string) error {
	if path == "" {
		return nil
	}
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
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s (%w); choose a folder that exists and has room", path, err)
}
