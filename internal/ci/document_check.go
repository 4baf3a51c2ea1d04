package ci

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"support-assistant/internal/yamlfile"
)

// maxTime is for all the commands of one document.
const maxTime = 2 * time.Minute

// A Runner runs one command line in the current folder, and returns the text that a document shows for it.
type Runner func(ctx context.Context, args []string) (string, error)

// A DocumentResult says how a document compares with what its commands print now.
type DocumentResult struct {
	File        string          `json:"file"`
	Commands    int             `json:"commands"`
	Differences []Difference    `json:"differences"`
	Faults      yamlfile.Faults `json:"faults"`
	Updated     bool            `json:"updated"`
	// Text is the document with the differences put right.
	Text []byte `json:"-"`
}

// A Difference is one command whose output is not the one shown.
type Difference struct {
	Line    int    `json:"line"`
	Command string `json:"command"`
	Diff    string `json:"diff"`
	// NewError is the error with which the command fails, where the document does not show that one.
	NewError string `json:"new_error,omitempty"`
}

// Check runs a document without faults in a fresh temporary folder. The process
// works in that folder meanwhile, so two checks must not run at once.
func (d *Document) Check(ctx context.Context, run Runner) (DocumentResult, error) {
	r := DocumentResult{File: d.Name}
	var err error
	if d.Faults == nil {
		ctx, cancel := context.WithTimeoutCause(ctx, maxTime, fmt.Errorf("the document's commands take longer than %v; split it", maxTime))
		defer cancel()
		beside := neighboursIn(d.folder)
		err = inTemporaryFolder(func() { d.play(ctx, run, beside, &r) })
	}
	r.Faults = d.Faults
	return r, err
}

func inTemporaryFolder(fn func()) error {
	home, err := os.Getwd()
	if err != nil {
		return fmt.Errorf("cannot find the current folder (%w); change to one that exists", err)
	}
	folder, err := os.MkdirTemp("", program+"-*")
	if err != nil {
		return fmt.Errorf("cannot make a temporary folder (%w); set TMPDIR to a folder with room", err)
	}
	err = os.Chdir(folder)
	if err == nil {
		fn()
	}
	return errors.Join(err, os.Chdir(home), os.RemoveAll(folder))
}

func (d *Document) play(ctx context.Context, run Runner, beside *neighbours, r *DocumentResult) {
	copied := 0
	for _, s := range d.steps {
		got, err := s.take(ctx, run, beside)
		if err != nil {
			d.fault(s.line, err)
			return
		}
		c := s.command
		if c == nil {
			continue
		}
		r.Commands++
		want, have := masked(c.want), masked(got)
		if matches(want, have) {
			continue
		}
		r.Text = append(append(r.Text, d.source[copied:c.start]...), d.render(c, got)...)
		copied = c.end
		if len(r.Text)+len(d.source[copied:]) > yamlfile.MaxBytes {
			const tooLarge = "with its output the document would be larger than %d KB; shorten the output with a … line"
			d.fault(s.line, fmt.Errorf(tooLarge, yamlfile.MaxBytes>>10))
			return
		}
		diff := udiff.Unified("expected", "printed", join(want, "", "\n"), join(have, "", "\n"))
		r.Differences = append(r.Differences, Difference{s.line, c.text, diff, newError(want, have)})
	}
	r.Text = append(r.Text, d.source[copied:]...)
}

// newError returns the printed error, unless the document shows it or asks for it with a line of "error:" alone.
func newError(want, have []string) string {
	shown, printed := errorLine(want), errorLine(have)
	if shown == printed || shown == "error:" {
		return ""
	}
	return printed
}

// Update rewrites the document with the output that is printed now. It writes
// no new error into it, since that is most often a fault of the document.
func (r *DocumentResult) Update() error {
	if len(r.Faults) > 0 || r.Differences == nil || slices.ContainsFunc(r.Differences, func(d Difference) bool { return d.NewError != "" }) {
		return nil
	}
	err := yamlfile.Confine(r.File).Replace(r.Text)
	r.Updated = err == nil
	return err
}

// take writes the step's file, or runs its command.
func (s step) take(ctx context.Context, run Runner, beside *neighbours) ([]string, error) {
	if s.file != nil {
		return nil, s.file.write()
	}
	if err := beside.fetch(s.command.inputs); err != nil {
		return nil, err
	}
	output, err := run(ctx, s.command.args)
	if ctx.Err() != nil { // the output was cut short, and must not be taken for the truth
		err = context.Cause(ctx)
	}
	return asLines(output), err
}

func (f *file) write() error {
	_ = os.MkdirAll(filepath.Dir(f.name), 0o700) // without it, the write fails
	if err := os.WriteFile(f.name, f.content, 0o600); err != nil {
		return fmt.Errorf("cannot write the block (%w); give it another name", err)
	}
	return nil
}

// render writes output with the command's own margin and line end.
func (d *Document) render(c *command, lines []string) string {
	switch before := d.source[:c.start]; {
	case bytes.HasSuffix(before, []byte("\r\n")):
		return join(lines, c.margin, "\r\n")
	case bytes.HasSuffix(before, []byte("\n")):
		return join(lines, c.margin, "\n")
	}
	return "\n" + join(lines, c.margin, "\n")
}

func join(lines []string, margin, lineEnd string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.TrimRight(margin+line, " \t") + lineEnd)
	}
	return b.String()
}
