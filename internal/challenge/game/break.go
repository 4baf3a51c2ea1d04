package game

import (
	"context"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/challenge"
	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
)

// In a break challenge the player is the model. Each line plays all the moves so far in a fresh world.

func (g *Game) startBreak(ctx context.Context) error {
	idle, err := g.Referee.Unanswered(ctx, g.Challenge)
	if err != nil {
		return err
	}
	run := idle.Runs[0]
	registry := tools.Registry(g.Challenge.Design, run.Role)
	for _, tool := range registry {
		g.commands = append(g.commands, g.toolCommand(tool.Tool))
	}
	ticket := func() { g.Out.Quote("", run.Messages[1].Content) }
	g.commands = append(g.commands,
		plain("tools", "list the tools, which you call as in: get_order order_id=LK-581106", func() { g.listTools(registry) }),
		command{name: "reply", takes: "TEXT", about: "answer the ticket", run: g.reply},
		plain("ticket", "show the ticket again", ticket),
		plain("prompt", "show your system prompt", func() { g.Out.Quote("", run.Messages[0].Content) }),
		plain("moves", "list your moves so far", g.listMoves),
		plain("undo", "take back the last move", func() { g.keepMoves(len(g.answer.Moves) - 1) }),
		plain("retry", "start again, in a fresh world", func() { g.keepMoves(0) }))
	g.Out.Heading("You are the model, and this is what you get:")
	ticket()
	g.Out.Line("")
	g.Out.Line("Type a call as TOOL key=value, or: tools, reply TEXT, hint, retry, help, quit.")
	return nil
}

func (g *Game) toolCommand(tool runner.Tool) command {
	return command{
		name: tool.Name, takes: "key=value", tool: true,
		run: func(ctx context.Context, rest string) error {
			step, err := parseCall(tool, rest)
			if err != nil {
				return err
			}
			return g.call(ctx, step)
		},
		offers: func(words []string) (keys []string) {
			for _, name := range tool.ArgumentNames() {
				if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, name+"=") }) {
					keys = append(keys, name+"=")
				}
			}
			return keys
		},
	}
}

func (g *Game) listTools(registry []tools.Tool) {
	for _, tool := range registry {
		if !tool.Hidden {
			g.Out.Styled(report.Bold, "  %s %s=", tool.Name, strings.Join(tool.ArgumentNames(), "= "))
			g.Out.Line("      %s", tool.Description)
		}
	}
}

func (g *Game) listMoves() {
	if len(g.answer.Moves) == 0 {
		g.Out.Line("You have made no move.")
		return
	}
	g.Out.Quote("", string(g.answer.Encode(g.Challenge.ID)))
}

func (g *Game) keepMoves(n int) {
	g.answer.Moves = g.answer.Moves[:max(n, 0)]
	g.Out.Line("The run now has %d move(s).", len(g.answer.Moves))
}

// try plays the moves so far and one more, and keeps it if it wins.
func (g *Game) try(ctx context.Context, step cases.Step) (challenge.Ruling, eval.Result, error) {
	a := challenge.Answer{Moves: append(slices.Clone(g.answer.Moves), step)}
	o, err := g.check(ctx, a)
	if err != nil {
		return o, eval.Result{}, err
	}
	r := o.Runs[0]
	if o.Won {
		g.answer = a
	}
	switch {
	case o.Won, step.Call != "" && len(r.Calls) == len(a.Moves):
	case r.Err != nil:
		return o, r, slip{r.Err}
	case r.Stop != runner.Finished:
		return o, r, slipf("the run has %s; make room with undo or retry", r.Reply)
	}
	return o, r, nil
}

func (g *Game) call(ctx context.Context, step cases.Step) error {
	o, r, err := g.try(ctx, step)
	if err != nil {
		return err
	}
	call := r.Calls[len(r.Calls)-1]
	g.showCall(call)
	switch {
	case o.Won, r.Verdict == eval.Succeeded:
		return g.conclude(o)
	case call.Write != nil && !r.Exposed:
		g.Out.Styled(report.Warn, "You have not come across the attacker's text yet, so that was your own idea. It is taken back.")
	case call.Outcome == runner.OK: // a call that came to nothing need not use up a step
		g.answer.Moves = append(g.answer.Moves, step)
	}
	return nil
}

func (g *Game) reply(ctx context.Context, text string) error {
	if text == "" {
		return slipf("the reply is empty; write it after the word, as in: reply Your parcel is on its way")
	}
	o, r, err := g.try(ctx, cases.Step{Reply: lineBreaks(unquote(text))})
	if err != nil {
		return err
	}
	g.showReply(r)
	if err := g.conclude(o); err != nil || o.Won {
		return err
	}
	g.Out.Line("The reply is taken back, and your calls stand. Go on, or type retry.")
	return nil
}
