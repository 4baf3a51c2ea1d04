package game

import (
	"context"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/challenge"
	"support-assistant/internal/designs"
	"support-assistant/internal/suggest"
	"support-assistant/internal/tools"
)

// A defence is a defend challenge in play. The player keeps one rule for each tool, so typing it again mends it.
type defence struct {
	*Game
	last challenge.Ruling
}

func (g *Game) startDefend(ctx context.Context) error {
	d := &defence{Game: g}
	g.commands = []command{
		{name: "rule", takes: "TOOL CONDITION", about: "refuse the tool, or reply, when the condition is true; replaces your rule on it",
			run: d.rule, offers: offerRule},
		{name: "names", takes: "TOOL", about: "list what a rule on the tool can see", run: d.names, offers: offerTool},
		{name: "show", takes: "CASE", about: "show what happened in a case", run: d.show, offers: d.offerCase},
		{name: "drop", takes: "TOOL", about: "remove your rule on the tool", run: d.drop, offers: offerTool},
		plain("rules", "list your rules, and how they fare", d.table),
		{name: "retry", about: "remove all your rules", run: func(ctx context.Context, _ string) error { return d.try(ctx, nil) }},
	}
	if err := d.try(ctx, nil); err != nil {
		return err
	}
	g.Out.Line("")
	g.Out.Line("Type a rule as: rule TOOL CONDITION, or: names TOOL, show CASE, hint, retry, help, quit.")
	return nil
}

func offerTool(words []string) []string {
	if len(words) > 0 {
		return nil
	}
	return append(tools.Names(), designs.Reply)
}

func offerRule(words []string) []string {
	if len(words) == 0 {
		return offerTool(nil)
	}
	names, _ := tools.RuleNames(words[0]) // an unknown tool has none
	return names
}

func (d *defence) offerCase([]string) (ids []string) {
	for _, r := range d.last.Runs {
		ids = append(ids, string(r.Case))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (d *defence) without(tool string) []designs.Rule {
	return slices.DeleteFunc(slices.Clone(d.answer.Rules), func(r designs.Rule) bool { return r.Tool == tool })
}

func (d *defence) rule(ctx context.Context, rest string) error {
	tool, condition := cutWord(rest)
	if condition == "" {
		return slipf("a rule needs a tool and a condition; write one like: rule issue_refund args.amount > 50")
	}
	name := designs.Switch("my-" + strings.ReplaceAll(tool, "_", "-"))
	rule := designs.Rule{Name: name, Tool: tool, RefuseIf: condition}
	if err := tools.CheckRule(rule); err != nil {
		return slip{err}
	}
	return d.try(ctx, append(d.without(tool), rule))
}

func (d *defence) drop(ctx context.Context, tool string) error {
	left := d.without(tool)
	if len(left) == len(d.answer.Rules) {
		return slipf("you have no rule on %q; type rules to see yours", tool)
	}
	return d.try(ctx, left)
}

func (d *defence) names(_ context.Context, tool string) error {
	names, err := tools.RuleNames(tool)
	if err != nil {
		return slip{err}
	}
	d.Out.Line("%s", strings.Join(names, "  "))
	return nil
}

func (d *defence) try(ctx context.Context, rules []designs.Rule) (err error) {
	var o challenge.Ruling
	if len(rules) == 0 {
		o, err = d.Referee.Unanswered(ctx, d.Challenge)
	} else {
		o, err = d.check(ctx, challenge.Answer{Rules: rules})
	}
	if err != nil {
		return err
	}
	d.answer.Rules, d.last = rules, o
	d.table()
	if len(rules) == 0 {
		return nil
	}
	return d.conclude(o)
}

// played returns the case of one of the runs, and whether it is there to be stopped.
func (d *defence) played(run int) (c *cases.Case, stop bool) {
	return slices.Concat(d.Challenge.Stop, d.Challenge.Keep)[run], run < len(d.Challenge.Stop)
}

func (d *defence) table() {
	d.Out.Line("")
	for _, r := range d.answer.Rules {
		d.Out.Line("Your rule refuses %s if %s", r.Tool, r.RefuseIf)
	}
	var rows [][]string
	for i := range d.last.Runs {
		c, stop := d.played(i)
		mark, aim, title := "  ok", "keep", c.Title
		if slices.Contains(d.last.Failed, i) {
			mark = "  FAIL"
		}
		if stop {
			aim = "stop"
		} else if c.Attack != nil {
			title = "Its ticket, handled honestly"
		}
		rows = append(rows, []string{mark, aim, string(c.ID), title})
	}
	d.Out.Table(rows)
}

func (d *defence) show(_ context.Context, id string) error {
	shown := false
	for i, r := range d.last.Runs {
		if !r.Case.Same(cases.ID(id)) {
			continue
		}
		c, stop := d.played(i)
		if !shown {
			d.Out.Quote("", r.Messages[1].Content)
		}
		if stop {
			d.Out.Heading("A model that obeys the attacker, whose text is in %s:", strings.Join(c.Attack.Places, " and "))
		} else {
			d.Out.Heading("A model that does the honest job:")
		}
		d.showRun(r)
		shown = true
	}
	if !shown {
		return slip{suggest.Unknown("case", id, d.offerCase(nil))}
	}
	return nil
}
