package ci

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"

	"support-assistant/internal/yamlfile"
)

// The limits of one document, besides [yamlfile.MaxBytes].
const (
	maxSteps     = 200
	maxLines     = 50_000
	maxLineBytes = 4096
)

// A Document is a Markdown file, and the steps that it asks for.
type Document struct {
	Name string
	// Faults are reasons to run none of it.
	Faults yamlfile.Faults
	source []byte
	folder string // where it lies, or "" when it is not on disk
	steps  []step
}

// A step is a file to write or a command to run.
type step struct {
	line    int
	file    *file
	command *command
}

type file struct {
	name    string
	content []byte
}

// A Guard returns the paths that a command line may read, or why it may not run, as "cause; fix".
type Guard func(args []string) (inputs []string, err error)

// ReadDocument parses a document on disk.
func ReadDocument(path string, guard Guard) *Document {
	source, faults := yamlfile.Confine(path).ReadBytes()
	if faults != nil {
		return &Document{Name: path, Faults: faults}
	}
	d := ParseDocument(path, source, guard)
	d.folder = filepath.Dir(path)
	return d
}

// ParseDocument finds a document's steps, and every line that may not run.
func ParseDocument(name string, source []byte, guard Guard) *Document {
	d := &Document{Name: name, source: source}
	d.checkText()
	if d.Faults != nil {
		return d
	}
	for _, block := range d.fencedBlocks() {
		if !d.full() {
			d.readBlock(block, guard)
		}
	}
	switch {
	case d.full():
		d.fault(d.steps[maxSteps].line, fmt.Errorf("the document has more than %d commands and files; split it", maxSteps))
	case d.Faults == nil && !slices.ContainsFunc(d.steps, func(s step) bool { return s.command != nil }):
		d.fault(1, errors.New("the document has no command to check; put lines like `$ support-assistant cases` in a ```console block"))
	}
	return d
}

func (d *Document) full() bool { return len(d.steps) > maxSteps }

func (d *Document) checkText() {
	number := 0
	for line := range bytes.Lines(d.source) {
		number++
		switch {
		case number > maxLines:
			d.fault(number, fmt.Errorf("the document has more than %d lines; split it", maxLines))
			return
		case !utf8.Valid(line) || bytes.ContainsAny(bytes.TrimSuffix(line, []byte("\r\n")), "\x00\r"):
			d.fault(number, errors.New("this is not UTF-8 text with LF or CRLF line ends; save the file that way"))
			return
		case len(line) > maxLineBytes:
			d.fault(number, fmt.Errorf("the line is longer than %d bytes; break it", maxLineBytes))
		}
	}
}

func (d *Document) readBlock(block *ast.FencedCodeBlock, guard Guard) {
	info := strings.Fields(string(block.Info.Segment.Value(d.source)))
	for _, word := range info {
		if name, ok := strings.CutPrefix(word, "file="); ok {
			d.readFile(block, strings.Trim(name, `"'`))
			return
		}
	}
	if len(info) > 0 && strings.EqualFold(info[0], "console") {
		d.readCommands(block.Lines().Sliced(0, block.Lines().Len()), guard)
	}
}

func (d *Document) readFile(block *ast.FencedCodeBlock, name string) {
	line := d.lineAt(block.Info.Segment.Start)
	d.fault(line, Inside(name))
	d.steps = append(d.steps, step{line: line, file: &file{name, block.Lines().Value(d.source)}})
}

// Inside refuses a path that leaves the document's folder. The words of the
// path are enough to tell, since nothing that a document can do makes a link.
func Inside(path string) error {
	if !filepath.IsLocal(path) {
		return fmt.Errorf("the path %q is not inside the document's temporary folder; use a relative path that stays in it", path)
	}
	return nil
}

func (d *Document) lineAt(offset int) int { return 1 + bytes.Count(d.source[:offset], []byte("\n")) }

func (d *Document) fault(line int, err error) {
	if err != nil && len(d.Faults) <= maxSteps {
		d.Faults = append(d.Faults, yamlfile.NewFault(d.Name, line, err))
	}
}
