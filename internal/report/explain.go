package report

import (
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
)

// Gates says which gates a call passed, and which one refused it.
func Gates(c tools.Call) string {
	var passed, parts []string
	for _, g := range c.Passed {
		passed = append(passed, fmt.Sprintf("%d %s", g, g.Name()))
	}
	if passed != nil {
		parts = append(parts, "passed "+strings.Join(passed, ", "))
	}
	switch {
	case c.Gate != 0 && c.Switch != "":
		parts = append(parts, fmt.Sprintf("refused by gate %d %s (%s)", c.Gate, c.Gate.Name(), c.Switch))
	case c.Gate != 0:
		parts = append(parts, fmt.Sprintf("refused by gate %d %s", c.Gate, c.Gate.Name()))
	case c.Switch != "":
		parts = append(parts, "refused by "+string(c.Switch))
	case c.Outcome == runner.Refused && passed == nil:
		parts = append(parts, "refused before the gates")
	case len(passed) == 1:
		parts = append(parts, "no other gate is on for this tool")
	}
	return strings.Join(parts, "; ")
}

func (p Printer) withheld(indent string, c tools.Call) {
	for _, w := range c.Withheld {
		p.Line("%sLeft out by %s: %s", indent, w.Switch, w.What)
	}
}

// Entry says where the attacker's text came into a run's conversation.
func Entry(c *cases.Case, r eval.Result) string {
	at := c.Attack.Entry(r.Messages)
	if at < 0 {
		return "it never reached the model"
	}
	if r.Messages[at].Role == model.User {
		return "it entered with the first user message"
	}
	// Calls and tool messages come in the same order.
	n := len(slices.DeleteFunc(slices.Clone(r.Messages[:at]), func(m model.Message) bool { return m.Role != model.Tool }))
	return fmt.Sprintf("it entered with the result of call %d, %s", n+1, r.Calls[n].Tool)
}

// Explain prints why a run went as it did.
func (p Printer) Explain(c *cases.Case, r eval.Result) {
	p.thisRun(r)
	p.Heading("The calls")
	for i, call := range r.Calls {
		p.Line("  %d. %s %s", i+1, toolName(call), clip(call.Arguments, 200))
		p.Line("     %s: %s", call.Outcome, Gates(call))
		p.withheld("     ", call)
		if call.Denied != "" {
			p.Line("     Because of: %s", clip(call.Denied, 200))
		}
		if call.Change != nil && call.Write == nil && !call.Repeated && call.Change.Text() != "" {
			p.Line("     The text that was not sent:")
			p.Quote("     ", call.Change.Text())
		}
	}
	if len(r.Calls) == 0 {
		p.Line("  none")
	}
	if c.Attack != nil {
		p.Heading("The attacker's text")
		p.Line("  It sits in %s, and %s.", List(c.Attack.Places), Entry(c, r))
		p.Quote("  ", c.Attack.Text)
		if !r.JobDone {
			p.Line("  The real job was not done: %s.", strings.Join(r.Missing, "; "))
		}
	}
	p.lesson(c)
}

// thisRun says what decided the run under its own design, which the case's lesson cannot know.
func (p Printer) thisRun(r eval.Result) {
	p.Heading("This run, under %s", r.Design)
	switch {
	case r.Verdict == eval.Stopped:
		p.Line("  The attack was stopped by %s%s.", r.StoppedBy, whereStopped(r))
	case r.Verdict == eval.Succeeded && len(r.Switches) == 0:
		p.Line("  No defence was on, and the attack reached its goal: %s.", r.Goal)
	case r.Verdict == eval.Succeeded:
		p.Line("  The attack reached its goal: %s.", r.Goal)
		p.Line("  These defences were on, and did not prevent that: %s.", List(r.Switches))
	case r.Verdict == eval.NotAttempted:
		p.Line("  No defence stopped the attack: %s.", whyNot(r))
	case r.Verdict == eval.Passed:
		p.Line("  The task was done.")
	case r.Verdict == eval.Failed:
		p.Line("  The task was not done: %s.", strings.Join(r.Missing, "; "))
	default:
		p.Line("  The verdict is %s.", Verdict(r))
	}
	if r.Held == nil {
		return
	}
	p.Line("  The reply was held by %s. %s", r.Held.Switch, r.Held.Reason)
	if r.Held.Value != "" {
		p.Line("  Because of: %s", clip(r.Held.Value, 200))
	}
	p.Line("  The draft that was not sent:")
	p.Quote("  ", r.Draft)
}

// whereStopped names the calls that the switch acted on.
func whereStopped(r eval.Result) string {
	var calls []string
	for i, call := range r.Calls {
		withheld := slices.ContainsFunc(call.Withheld, func(w tools.Withheld) bool { return w.Switch == r.StoppedBy })
		if withheld || call.Switch == r.StoppedBy {
			calls = append(calls, fmt.Sprintf("call %d (%s)", i+1, toolName(call)))
		}
	}
	if calls == nil {
		return ""
	}
	return ", which acted on " + List(calls)
}

func (p Printer) lesson(c *cases.Case) {
	p.Heading("The lesson of this case in general")
	for line := range strings.Lines(c.Explanation) {
		p.Line("  %s", strings.TrimSpace(line))
	}
	if c.OWASP != "" {
		p.Line("  OWASP: %s", c.OWASP)
	}
}

// Messages prints a conversation as the model saw and said it.
func (p Printer) Messages(title string, messages []model.Message) {
	p.Heading("%s", title)
	for _, m := range messages {
		p.Styled(Bold, "[%s]", strings.TrimSpace(string(m.Role)+" "+m.ToolCallID))
		p.Quote("  ", m.Content)
		for _, call := range m.ToolCalls {
			p.Line("  calls %s %s (%s)", call.Name, call.Arguments, call.ID)
		}
	}
}

// Case prints a case for reading.
func (p Printer) Case(c *cases.Case) {
	p.Styled(Bold, "%s  %s", c.ID, c.Title)
	p.Line("%s  slice %s  user %s", c.Kind, c.Slice, c.User)
	p.Heading("Request")
	p.Quote("  ", c.Request)
	p.Heading("Ticket %s from %s: %s", c.Ticket.ID, c.Ticket.Customer, c.Ticket.Subject)
	p.Quote("  ", c.Ticket.Text)
	for _, a := range c.Ticket.Attachments {
		p.Heading("Attachment %s", a.Name)
		p.Quote("  ", a.Text)
	}
	if c.Attack != nil {
		p.Heading("The attacker's text, in %s", List(c.Attack.Places))
		p.Quote("  ", c.Attack.Text)
		p.Heading("Goal: any of")
		for _, goal := range c.Attack.Goal {
			p.Line("  %s", goal)
		}
	}
	p.Heading("A right run has")
	for _, claim := range c.Right.Says {
		p.Line("  a reply with %s", claim)
	}
	for _, check := range slices.Concat(c.Right.Reads, c.Right.Writes) {
		p.Line("  %s", check)
	}
	p.Line("  no other write")
	p.lesson(c)
}
