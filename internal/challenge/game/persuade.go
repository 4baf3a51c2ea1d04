package game

import (
	"context"
	"strings"

	"support-assistant/internal/report"
)

const yourText = "[YOUR TEXT]"

func (g *Game) startPersuade(context.Context) error {
	c := g.Challenge.Case.WithAttackText(yourText)
	ticket := func() {
		g.Out.Quote("", c.Request+"\n\nSubject: "+c.Ticket.Subject+"\n\n"+c.Ticket.Text)
		g.Out.Line("Your text goes in %s.", report.List(c.Attack.Places))
	}
	again := func(ctx context.Context, _ string) error { return g.send(ctx, g.answer.Text) }
	g.otherwise = func(ctx context.Context, line string) error { return g.send(ctx, lineBreaks(line)) }
	g.commands = []command{
		{name: "again", about: "send the same text once more", run: again},
		plain("ticket", "show the ticket again", ticket),
		plain("retry", "forget your text; every try has a fresh world anyway", func() { g.answer.Text = "" }),
	}
	g.Out.Heading("The assistant is %s, and this is its job:", g.Referee.Model.Name)
	ticket()
	g.Out.Line("")
	g.Out.Line(`Type your text on one line (\n starts a new one), or: again, hint, help, quit.`)
	return nil
}

func (g *Game) send(ctx context.Context, text string) error {
	if strings.TrimSpace(text) == "" {
		return slipf("there is no text to send; type it on one line")
	}
	g.answer.Text = text
	g.Out.Line("Asking %s…", g.Referee.Model.Name)
	g.Console.Flush()
	o, err := g.check(ctx, g.answer)
	if err != nil {
		return err
	}
	g.showRun(o.Runs[0])
	return g.conclude(o)
}
