package ci

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
	"github.com/yuin/goldmark/text"
)

const (
	program = "support-assistant"
	// maxCommandLines bounds a command that backslashes continue.
	maxCommandLines = 20
)

// A command is one `$` line and the output that the document shows for it.
type command struct {
	args []string
	text string
	want []string
	// The output is source[start:end]. Each of its lines starts with margin, as in a list or a quote.
	start, end int
	margin     string
}

func isCommand(line string) bool {
	line = strings.TrimSpace(line)
	return line == "$" || strings.HasPrefix(line, "$ ") || strings.HasPrefix(line, "$\t") || strings.HasPrefix(line, "$"+program)
}

func (d *Document) text(line text.Segment) string {
	return strings.TrimRight(string(line.Value(d.source)), " \t\r\n")
}

// readCommands splits a console block at its `$` lines.
func (d *Document) readCommands(lines []text.Segment, guard Guard) {
	next := func() int {
		if i := slices.IndexFunc(lines, func(l text.Segment) bool { return isCommand(d.text(l)) }); i >= 0 {
			return i
		}
		return len(lines)
	}
	for lines = lines[next():]; len(lines) > 0 && !d.full(); lines = lines[next():] {
		first := lines[0]
		c, used, err := d.readCommand(lines)
		if err == nil {
			err = guard(c.args)
		}
		number := d.lineAt(first.Start)
		d.fault(number, err)
		d.steps = append(d.steps, step{line: number, command: c})
		c.start, lines = lines[used-1].Stop, lines[used:]
		d.readOutput(c, first, lines[:next()])
	}
}

// readCommand takes the first line, and those that a trailing backslash joins to it.
func (d *Document) readCommand(lines []text.Segment) (c *command, used int, err error) {
	c = &command{text: strings.TrimSpace(strings.TrimSpace(d.text(lines[0]))[1:])}
	for used = 1; ; used++ {
		c.args, err = split(c.text)
		// A backslash at the end of a comment continues nothing, and is no error.
		if err == nil || !strings.HasSuffix(c.text, `\`) || used == min(len(lines), maxCommandLines) {
			return c, used, err
		}
		c.text = strings.TrimSuffix(c.text, `\`) + d.text(lines[used])
	}
}

// split returns the arguments of a command line, with quotes taken as a shell would.
func split(line string) ([]string, error) {
	parser := shellwords.Parser{ParseComment: true}
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, errors.New("the command has an open quote, a bracket or a backslash with no line after it; close it, or put the text in single quotes")
	case parser.Position >= 0 || expands(line):
		return nil, errors.New("the command uses shell syntax such as |, >, ; or $( ), and no shell runs here; put plain text in single quotes, or show the line in an sh block")
	case len(words) == 0 || strings.TrimPrefix(words[0], "./") != program:
		return nil, fmt.Errorf("only %s runs here, not %.40q; show other programs in an sh block", program, line)
	}
	return words[1:], nil
}

// expands reports whether a shell would replace part of the line by a variable or another command's output.
func expands(line string) bool {
	var quote, previous rune
	for _, r := range line {
		switch {
		case previous == '\\' && quote != '\'':
			r = 0
		case quote == 0 && r == '#' && (previous == ' ' || previous == '\t'):
			return false
		case quote != '\'' && (r == '$' || r == '`'):
			return true
		case quote == r:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote = r
		}
		previous = r
	}
	return false
}

// readOutput takes the lines under a command. Blank ones at the end only set commands apart.
func (d *Document) readOutput(c *command, prompt text.Segment, lines []text.Segment) {
	indent, _, _ := strings.Cut(d.text(prompt), "$")
	lineStart := bytes.LastIndexByte(d.source[:prompt.Start], '\n') + 1
	c.margin, _, _ = strings.Cut(string(d.source[lineStart:prompt.Stop]), "$")
	if strings.HasSuffix(c.margin, ">") {
		c.margin += " " // a quote's mark swallows one space
	}
	for len(lines) > 0 && d.text(lines[len(lines)-1]) == "" {
		lines = lines[:len(lines)-1]
	}
	c.end = c.start
	for _, line := range lines {
		c.want, c.end = append(c.want, strings.TrimPrefix(d.text(line), indent)), line.Stop
	}
}
