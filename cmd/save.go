package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/report"
)

type saveFlag struct{ on bool }

func (f *saveFlag) bind(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.on, "save", false, "keep the result and its audit events in the work folder, for detect")
}

func (a *App) resultsDir() string { return filepath.Join(a.workDir(), "results") }

func (f *saveFlag) prepare(app *App) error {
	if !f.on {
		return nil
	}
	if err := os.MkdirAll(app.resultsDir(), 0o750); err != nil {
		return cannotWrite(app.resultsDir(), err)
	}
	return writable(filepath.Join(app.resultsDir(), "eval.json"))
}

// write keeps each kind of case in a file of its own.
func (f *saveFlag) write(app *App, summaries []*eval.Summary) error {
	if !f.on {
		return nil
	}
	for _, s := range summaries {
		if err := saveResult(app, *s); err != nil {
			return err
		}
	}
	return nil
}

func saveResult(app *App, s eval.Summary) error {
	var content bytes.Buffer
	if err := report.JSON(&content, eval.Saved(s)); err != nil {
		return err
	}
	for n := 1; ; n++ {
		path := filepath.Join(app.resultsDir(), fmt.Sprintf("eval-%04d.json", n))
		if err := createFile(path, content.Bytes(), 0o600); errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return cannotWrite(app.resultsDir(), err)
		}
		app.besideResult().Line("saved: %s", filepath.ToSlash(path))
		return nil
	}
}
