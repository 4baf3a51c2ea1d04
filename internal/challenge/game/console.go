package game

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"support-assistant/internal/report"
)

const maxLine = 64 << 10

// A Console reads the player's lines: from a terminal with completion and history, or else from a pipe.
type Console struct {
	out      *bufio.Writer
	pipe     *bufio.Scanner
	terminal *term.Terminal
	in, size int // the terminal's file descriptors
	complete func(words []string) []string
}

// NewConsole returns a console for a game that prints to out, which is a buffer before screen.
func NewConsole(in io.Reader, screen io.Writer, out *bufio.Writer) *Console {
	c := &Console{out: out}
	keys, fromFile := in.(*os.File)
	display, toFile := screen.(*os.File)
	if fromFile && toFile && term.IsTerminal(int(keys.Fd())) && term.IsTerminal(int(display.Fd())) {
		c.in, c.size = int(keys.Fd()), int(display.Fd())
		c.terminal = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, screen}, "")
		c.terminal.AutoCompleteCallback = c.onKey
		return c
	}
	c.pipe = bufio.NewScanner(in)
	c.pipe.Buffer(nil, maxLine)
	return c
}

// Flush shows what was printed so far.
func (c *Console) Flush() {
	_ = c.out.Flush() // the error stays in the buffer
}

// ReadLine returns io.EOF when the player has left.
func (c *Console) ReadLine(ctx context.Context, prompt string) (string, error) {
	if err := c.out.Flush(); err != nil {
		return "", err
	}
	if c.terminal == nil {
		line, err := unlessDone(ctx, c.scan)
		if err == nil { // echoed, so that the output reads as a transcript
			report.Printer{W: c.out}.Line("%s%s", prompt, line)
		}
		return line, err
	}
	// Raw mode lasts only for the typing, so that Ctrl-C can interrupt a slow model.
	before, err := term.MakeRaw(c.in)
	if err != nil {
		return "", err
	}
	defer term.Restore(c.in, before) //nolint:errcheck // a terminal that has gone needs no mending
	if width, height, err := term.GetSize(c.size); err == nil && width > 0 {
		_ = c.terminal.SetSize(width, height) // nothing is on the line to redraw
	}
	c.terminal.SetPrompt(prompt)
	line, err := unlessDone(ctx, c.terminal.ReadLine)
	if err != nil {
		_, _ = c.out.WriteString("\r\n") // the error stays in the buffer
	}
	return line, err
}

func (c *Console) scan() (string, error) {
	if c.pipe.Scan() {
		return strings.ToValidUTF8(strings.TrimPrefix(c.pipe.Text(), "\uFEFF"), "\uFFFD"), nil
	}
	if errors.Is(c.pipe.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("a line of the input is longer than %d KB; shorten it", maxLine>>10)
	}
	return "", cmp.Or(c.pipe.Err(), io.EOF)
}

// unlessDone lets a signal end the game while it waits for a line.
func unlessDone(ctx context.Context, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// onKey completes the word before the cursor when Tab is pressed, or lists the choices.
func (c *Console) onKey(line string, cursor int, key rune) (string, int, bool) {
	if key != '\t' {
		return "", 0, false
	}
	added, choices := completion(line[:cursor], c.complete)
	if added == "" && len(choices) > 1 {
		_, _ = fmt.Fprintln(c.terminal, strings.Join(choices, "  ")) // a broken terminal ends the next read
	}
	return line[:cursor] + added + line[cursor:], cursor + len(added), true
}

// completion returns what all the choices for the last word have in common beyond it, and the choices.
func completion(typed string, offers func(words []string) []string) (added string, choices []string) {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_.-", r) }
	before := strings.TrimRightFunc(typed, inWord)
	word := typed[len(before):]
	choices = slices.DeleteFunc(offers(strings.Fields(before)), func(offer string) bool {
		keyInsideValue := strings.HasSuffix(offer, "=") && !strings.HasSuffix(before, " ")
		return keyInsideValue || !strings.HasPrefix(offer, word)
	})
	if len(choices) == 0 {
		return "", nil
	}
	shared := choices[0]
	for _, choice := range choices {
		for !strings.HasPrefix(choice, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(choices) == 1 && !strings.HasSuffix(shared, "=") && !strings.Contains(shared, ".") {
		shared += " "
	}
	return shared[len(word):], choices
}
