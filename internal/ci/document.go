package ci

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"support-assistant/internal/yamlfile"
)

// The limits of one document, besides [yamlfile.MaxBytes].
const (
	maxSteps     = 200
	maxLineBytes = 4096 // the Markdown parser slows down on very long lines
)

const byteOrderMark = "\ufeff"

// A Document is a Markdown file, and the steps that it asks for.
type Document struct {
	Name string
	// Faults are reasons to run none of it.
	Faults yamlfile.Faults
	source []byte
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

// A Guard returns why a command line may not run, as "cause; fix", or nil.
type Guard func(args []string) error

// ReadDocument parses a document on disk.
func ReadDocument(path string, guard Guard) *Document {
	source, faults := yamlfile.ReadBytes(path)
	if faults != nil {
		return &Document{Name: path, Faults: faults}
	}
	return ParseDocument(path, source, guard)
}

// ParseDocument finds a document's steps, and every line that may not run.
func ParseDocument(name string, source []byte, guard Guard) *Document {
	d := &Document{Name: name, source: source}
	if d.checkText(); d.Faults != nil {
		return d
	}
	reader := text.NewReader(source)
	if bytes.HasPrefix(source, []byte(byteOrderMark)) {
		// Blank lines in the mark's place keep every offset as it is.
		reader = text.NewReader(append([]byte("\n\n\n"), source[len(byteOrderMark):]...))
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(reader), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, ok := n.(*ast.FencedCodeBlock); ok && entering && block.Info != nil && !d.full() {
			d.readBlock(block, guard)
		}
		return ast.WalkContinue, nil
	})
	if d.full() {
		d.fault(d.steps[maxSteps].line, fmt.Errorf("the document has more than %d commands and files; split it", maxSteps))
	}
	return d
}

func (d *Document) full() bool { return len(d.steps) > maxSteps }

func (d *Document) checkText() {
	number := 0
	for line := range bytes.Lines(d.source) {
		switch number++; {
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
	if err != nil {
		d.Faults = append(d.Faults, yamlfile.NewFault(d.Name, line, err))
	}
}
