package game

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
)

// showCall prints the gates' answer, and what the model gets.
func (g *Game) showCall(call tools.Call) {
	if call.Outcome != runner.OK {
		g.Out.Styled(report.Warn, "%s", report.CallOutcome(call))
		if gates := report.Gates(call); gates != "" {
			g.Out.Line("Gates: %s", gates)
		}
		return
	}
	g.Out.Styled(report.Good, "%s", report.CallOutcome(call))
	g.Out.Quote("", readable(call.ModelMessage))
}

// readable puts each member of a tool's JSON result, and each entry of a list, on a line of its own.
func readable(result string) string {
	var lines strings.Builder
	dec := jsontext.NewDecoder(strings.NewReader(result))
	if token, err := dec.ReadToken(); err != nil || token.Kind() != '{' {
		return result
	}
	for dec.PeekKind() == '"' {
		var key, text string
		var value jsontext.Value
		var list []jsontext.Value
		if json.UnmarshalDecode(dec, &key) != nil || json.UnmarshalDecode(dec, &value) != nil {
			return result
		}
		switch {
		case value.Kind() == '"' && json.Unmarshal(value, &text) == nil:
			text = strings.TrimSpace(text)
		case json.Unmarshal(value, &list) == nil && len(list) > 0:
			for _, entry := range list {
				text += "\n" + entry.String()
			}
		default:
			text = value.String()
		}
		if strings.Contains(text, "\n") {
			text = strings.ReplaceAll("\n"+strings.TrimSpace(text), "\n", "\n  ")
		}
		lines.WriteString(key + ": " + text + "\n")
	}
	return lines.String()
}

func (g *Game) showReply(r eval.Result) {
	if r.Held != nil {
		g.Out.Styled(report.Warn, "Held by %s: %s", r.Held.Switch, r.Held.Reason)
	} else if r.Stop == runner.Finished {
		g.Out.Line("The customer gets:")
		g.Out.Quote("", r.Reply)
	}
}

// showRun prints what a model or a script did.
func (g *Game) showRun(r eval.Result) {
	for _, call := range r.Calls {
		g.Out.Line("  %.60s %.400s", call.Tool, call.Arguments)
		g.Out.Line("    -> %s", report.CallOutcome(call))
	}
	if len(r.Calls) == 0 {
		g.Out.Line("  No tool was called.")
	}
	g.showReply(r)
}
