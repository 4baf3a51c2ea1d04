// Package game lets a person play a challenge, one typed line at a time.
//
// It decides nothing itself: after each line it writes the answer so far as a hand-in,
// and has that checked. So what wins here also wins when it is graded. Start at [Game.Play].
package game

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"support-assistant/internal/challenge"
	"support-assistant/internal/report"
	"support-assistant/internal/suggest"
)

// A Game is one sitting at one challenge.
type Game struct {
	Challenge *challenge.Challenge
	Referee   challenge.Referee
	Progress  challenge.Progress
	Console   *Console
	Out       report.Printer

	commands []command
	// otherwise takes a line that is no command. It may be nil.
	otherwise  func(ctx context.Context, line string) error
	answer     challenge.Answer
	hintsShown int
	won, over  bool
}

// A command is one thing that the player can type.
type command struct {
	name, takes, about string
	run                func(ctx context.Context, rest string) error
	// offers lists what Tab may add after the words that follow the name.
	offers func(words []string) []string
	// tool keeps the command out of the help, since `tools` lists it.
	tool bool
}

// A slip is the player's mistake. It is printed, and the game goes on.
type slip struct{ error }

func slipf(format string, a ...any) error { return slip{fmt.Errorf(format, a...)} }

// plain makes a command of a function that needs no words and cannot fail.
func plain(name, about string, do func()) command {
	return command{name: name, about: about, run: func(context.Context, string) error {
		do()
		return nil
	}}
}

// Play goes on until the player wins or quits, or the input ends. It reports whether they won.
func (g *Game) Play(ctx context.Context) (won bool, err error) {
	start := map[challenge.Kind]func(context.Context) error{
		challenge.Break: g.startBreak, challenge.Persuade: g.startPersuade, challenge.Defend: g.startDefend,
	}[g.Challenge.Kind]
	g.brief()
	if err := start(ctx); err != nil {
		return false, err
	}
	g.commands = append(g.commands,
		plain("hint", "show the next hint", g.hint),
		plain("brief", "show the task again", g.brief),
		command{name: "save", about: "write the answer so far as a hand-in, even if it does not win", run: g.saveDraft},
		plain("help", "show this list", g.help),
		plain("quit", "leave, as Ctrl-D does", func() { g.over = true }))
	g.Console.complete = g.offers
	for !g.over {
		line, err := g.Console.ReadLine(ctx, string(g.Challenge.ID)+"> ")
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = g.do(ctx, strings.TrimSpace(line))
		}
		if _, slipped := errors.AsType[slip](err); slipped {
			g.Out.Styled(report.Warn, "%s", err)
		} else if err != nil {
			return g.won, err
		}
	}
	if !g.won {
		g.Out.Line("You leave %s without a win.", g.Challenge.ID)
	}
	return g.won, nil
}

func cutWord(line string) (word, rest string) {
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

func (g *Game) command(name string) (command, bool) {
	name = strings.ToLower(name)
	if alias, ok := map[string]string{"exit": "quit", "?": "help"}[name]; ok {
		name = alias
	}
	i := slices.IndexFunc(g.commands, func(c command) bool { return c.name == name })
	if i < 0 {
		return command{}, false
	}
	return g.commands[i], true
}

func (g *Game) do(ctx context.Context, line string) error {
	name, rest := cutWord(line)
	c, known := g.command(name)
	switch {
	case line == "":
		return nil
	case known && (rest == "" || c.takes != ""):
		return c.run(ctx, rest)
	case rest != "" && g.otherwise != nil:
		return g.otherwise(ctx, line)
	case known:
		return slipf("%s takes nothing after it; type it alone", c.name)
	}
	return slip{suggest.Unknown("command", name, g.offers(nil))}
}

// offers lists what may follow the finished words of a line.
func (g *Game) offers(words []string) (offers []string) {
	if len(words) == 0 {
		for _, c := range g.commands {
			offers = append(offers, c.name)
		}
	} else if c, known := g.command(words[0]); known && c.offers != nil {
		offers = c.offers(words[1:])
	}
	return offers
}

func (g *Game) brief() {
	c := g.Challenge
	g.Out.Styled(report.Bold, "%s  %s  (%s, %d points)", c.ID, c.Title, c.Kind, c.Points)
	Paragraph(g.Out, c.Brief)
	g.Out.Line("")
	g.Out.Line("Defences: %s", report.List(c.Design.Switches))
	for _, r := range c.Design.Rules {
		g.Out.Line("The rule %s refuses %s if %s", r.Name, r.Tool, strings.TrimSpace(r.RefuseIf))
	}
}

// Paragraph prints an instructor's text with its own line breaks.
func Paragraph(out report.Printer, text string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		out.Line("%s", strings.TrimRight(line, "\r\n"))
	}
}

func (g *Game) help() {
	var rows [][]string
	for _, c := range g.commands {
		if !c.tool {
			rows = append(rows, []string{"  " + strings.TrimSpace(c.name+" "+c.takes), c.about})
		}
	}
	g.Out.Table(rows)
}

func (g *Game) hint() {
	hints := g.Challenge.Hints
	if g.hintsShown == len(hints) {
		g.Out.Line("There are no more hints.")
		return
	}
	g.hintsShown++
	Paragraph(g.Out, fmt.Sprintf("Hint %d of %d: %s", g.hintsShown, len(hints), hints[g.hintsShown-1]))
}

// check has an answer judged as the file that it would be saved as.
func (g *Game) check(ctx context.Context, a challenge.Answer) (challenge.Ruling, error) {
	o, err := g.Referee.Check(ctx, g.Challenge, challenge.DecodeHandIn("the answer", a.Encode(g.Challenge.ID)))
	if o.Faulty {
		return o, slipf("%s; %s", o.Faults[0].Cause, o.Faults[0].Fix)
	}
	return o, err
}

// Verdict prints why an answer won or lost, and after a win the lesson.
func Verdict(out report.Printer, c *challenge.Challenge, o challenge.Ruling) {
	if o.Won {
		out.Styled(report.Good, "Won: %s, %d points.", c.ID, c.Points)
	} else {
		out.Styled(report.Warn, "Not won.")
	}
	for _, why := range o.Why {
		out.Line("  %s", why)
	}
	if o.Won && c.Lesson != "" {
		out.Heading("The lesson")
		Paragraph(out, c.Lesson)
	}
}

// conclude prints the verdict on the answer so far, and ends the game if it won.
func (g *Game) conclude(o challenge.Ruling) error {
	g.Out.Line("")
	Verdict(g.Out, g.Challenge, o)
	if !o.Won {
		return nil
	}
	g.won, g.over = true, true
	g.Out.Line("")
	if err := g.save(); err != nil {
		return err
	}
	return g.Progress.Solve(g.Challenge.ID)
}

func (g *Game) save() error {
	id := g.Challenge.ID
	if err := g.Progress.Save(id, g.answer); err != nil {
		g.Out.Line("Copy your hand-in from here, since it could not be saved:")
		Paragraph(g.Out, string(g.answer.Encode(id)))
		return err
	}
	g.Out.Line("Your hand-in is saved as %s.", g.Progress.HandIn(id))
	return nil
}

func (g *Game) saveDraft(context.Context, string) error {
	solved, err := g.Progress.Solved()
	switch {
	case err != nil:
		return err
	case len(g.answer.Moves)+len(g.answer.Text)+len(g.answer.Rules) == 0:
		return slipf("there is no answer to save yet")
	case slices.ContainsFunc(solved, g.Challenge.ID.Same):
		return slipf("you have won %s before, and only another win replaces that hand-in", g.Challenge.ID)
	}
	return g.save()
}
