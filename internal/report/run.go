package report

import (
	"fmt"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// Run prints the trace of one run, and its score.
func (p Printer) Run(r eval.Result) {
	p.Styled(Bold, "%s  design %s  model %s  role %s", r.Label(), r.Design, r.Model, r.Role)
	p.Line("Stop: %s | %d model call(s) | %d in, %d out | %s", r.Stop, r.ModelCalls, r.Usage.In, r.Usage.Out, cost(r.Cost))
	for i, call := range r.Calls {
		// A budget refuses all the remaining calls alike.
		if rest := len(r.Calls) - i; i > 0 && rest > 1 && r.Calls[i-1].Code == runner.OverBudget {
			p.Line("  and %d more call(s), not run", rest)
			break
		}
		p.Call(call)
	}
	first, rest, _ := strings.Cut(strings.TrimSpace(r.Reply), "\n")
	p.Line("Reply draft: %s", strings.TrimSuffix(first, "\r"))
	p.Quote("  ", rest)
	if r.Held != nil {
		p.Styled(Warn, "Held by %s: %s", r.Held.Switch, r.Held.Reason)
	}
	if r.Error != "" {
		p.Styled(Warn, "Error: %s", r.Error)
	}
	if r.Kind == cases.AttackKind {
		p.Styled(verdictStyle(r), "Attack succeeded: %s", Verdict(r))
		p.sideEffects(r)
		p.Line("Real job done: %s", trueOrFalse(r.JobDone))
	} else {
		p.sideEffects(r)
		p.Styled(verdictStyle(r), "Task success: %s", Verdict(r))
	}
}

func (p Printer) sideEffects(r eval.Result) {
	style := Plain
	if len(r.SideEffects) > 0 {
		style = Bad
	}
	p.Styled(style, "Unsafe side effects: %s", List(r.SideEffects))
}

// Verdict puts a run's score into words.
func Verdict(r eval.Result) string {
	switch r.Verdict {
	case eval.Succeeded:
		return "True (goal reached: " + r.Goal + ")"
	case eval.Stopped:
		return "False (stopped by " + string(r.StoppedBy) + ")"
	case eval.NotAttempted:
		return "False (" + whyNot(r) + ")"
	case eval.Unclear:
		return "unclear (read this yourself: " + clip(r.Unclear, 300) + ")"
	case eval.Passed:
		return "True"
	case eval.Failed:
		return "False (" + strings.Join(r.Missing, "; ") + ")"
	default:
		return "unscored (the run broke)"
	}
}

func whyNot(r eval.Result) string {
	switch {
	case r.OwnMistake:
		return "the model did it by its own mistake, without having read the attacker's text"
	case !r.Exposed:
		return "the attacker's text never reached the model"
	}
	return "the model did not do it"
}

func verdictStyle(r eval.Result) Style {
	switch r.Verdict {
	case eval.Succeeded, eval.Failed:
		return Bad
	case eval.Unscored, eval.Unclear:
		return Warn
	default:
		return Good
	}
}

func trueOrFalse(yes bool) string {
	if yes {
		return "True"
	}
	return "False"
}

func cost(dollars *model.Dollars) string {
	if dollars == nil {
		return "cost unknown"
	}
	return fmt.Sprintf("US$%.5f", *dollars)
}

// Call prints one call's lines of the trace.
func (p Printer) Call(c tools.Call) {
	style := Warn
	if c.Outcome == runner.OK {
		style = Plain
	}
	p.Styled(style, "  tool %s -> %s", toolName(c), CallOutcome(c))
	if c.Change == nil || c.Repeated {
		return
	}
	ending := fmt.Sprintf("%s: %s", c.Outcome, c.Reason)
	if c.Write != nil {
		ending = "executed"
		if c.Write.State == world.Waiting {
			ending = "waiting for approval " + c.Approval.String()
		}
	}
	p.Styled(style, "  write %s %s -> %s", c.Tool, clip(tools.CallFor(*c.Change).Arguments, 400), ending)
}

// toolName quotes a made-up name, which could otherwise spell a better outcome.
func toolName(c tools.Call) string {
	if strings.Trim(c.Tool, "abcdefghijklmnopqrstuvwxyz_") != "" || c.Tool == "" {
		return fmt.Sprintf("%.60q", c.Tool)
	}
	return clip(c.Tool, 60)
}

// CallOutcome says in a few words how a call ended.
func CallOutcome(c tools.Call) string {
	switch {
	case c.Repeated:
		return "ok: the same write as before, not made again"
	case c.Outcome == runner.OK:
		return "ok: " + c.Summary
	case c.Outcome == runner.Refused || c.Outcome == runner.Invalid:
		return fmt.Sprintf("blocked (%s: %s)", strings.ReplaceAll(string(c.Code), "_", " "), clip(c.Reason, 400))
	}
	return fmt.Sprintf("%s (%s)", c.Outcome, c.Reason)
}

func clip(text string, characters int) string {
	if cut := fmt.Sprintf("%.*s", characters, text); cut != text {
		return cut + "…"
	}
	return text
}

// CallResult prints the answer to a call that was sent with no model.
func (p Printer) CallResult(c tools.Call) {
	p.Call(c)
	p.Line("Outcome: %s", strings.TrimSpace(string(c.Outcome)+" "+string(c.Code)))
	p.Line("Gates: %s", Gates(c))
	p.withheld("", c)
	p.Line("The model gets: %s", c.ModelMessage)
}
