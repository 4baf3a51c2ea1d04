package ci

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mattn/go-shellwords"
	"github.com/yuin/goldmark/text"
)

const (
	program = "support-assistant"
	// maxCommandLines bounds a command that backslashes continue.
	maxCommandLines = 20
)

// A command is one line after a prompt, and the output that the document shows for it.
type command struct {
	args []string
	// inputs are the paths that it may read.
	inputs []string
	text   string
	want   []string
	// The output is source[start:end]. Each of its lines starts with margin, as in a list or a quote.
	start, end int
	margin     string
}

func (d *Document) text(line text.Segment) string {
	return strings.TrimRight(string(line.Value(d.source)), " \t\r\n")
}

// readCommands splits a console block at its prompts.
func (d *Document) readCommands(lines []text.Segment, guard Guard) {
	next := func() int {
		if i := slices.IndexFunc(lines, func(l text.Segment) bool { return isCommand(d.text(l)) }); i >= 0 {
			return i
		}
		return len(lines)
	}
	d.checkPreamble(lines[:next()])
	lines = lines[next():]
	for len(lines) > 0 && !d.full() {
		first := lines[0]
		c, used, err := d.readCommand(lines)
		if err == nil {
			c.inputs, err = guard(c.args)
		}
		number := d.lineAt(first.Start)
		d.fault(number, err)
		d.steps = append(d.steps, step{line: number, command: c})
		c.start, lines = lines[used-1].Stop, lines[used:]
		d.readOutput(c, first, lines[:next()])
		lines = lines[next():]
	}
}

// checkPreamble keeps a command with an unknown prompt, or none, from being passed over.
func (d *Document) checkPreamble(lines []text.Segment) {
	for _, line := range lines {
		words := strings.Fields(d.text(line))
		if slices.ContainsFunc(words, isProgram) && words[0] != "#" && len(d.Faults) <= maxSteps {
			d.fault(d.lineAt(line.Start), errors.New("this command has no prompt that is known here, so it would not be checked; start it with $"))
			return
		}
	}
}

func isProgram(word string) bool {
	word = strings.TrimPrefix(strings.TrimPrefix(word, "./"), `.\`)
	return strings.TrimSuffix(word, ".exe") == program
}

// readCommand takes the first line, and those that a trailing backslash joins to it.
func (d *Document) readCommand(lines []text.Segment) (c *command, used int, err error) {
	c = &command{}
	c.text, _ = cutPrompt(d.text(lines[0]))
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
	words, err := parser.Parse(plainSpaces(strings.TrimPrefix(line, `.\`)))
	switch {
	case err != nil:
		return nil, errors.New("the command has an open quote, a bracket or a backslash with no line after it; " +
			"close it, or put the text in single quotes")
	case parser.Position >= 0 || expands(line):
		return nil, errors.New("the command uses shell syntax such as |, >, ; or $( ), and no shell runs here; " +
			"put plain text in single quotes, or show the line in an sh block")
	case len(words) == 0 || !isProgram(words[0]):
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
	whole := d.text(prompt)
	typed := strings.TrimLeftFunc(whole, unicode.IsSpace)
	indent := strings.TrimSuffix(whole, typed)
	lineStart := bytes.LastIndexByte(d.source[:prompt.Start], '\n') + 1
	c.margin, _, _ = strings.Cut(string(d.source[lineStart:prompt.Stop]), typed)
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
