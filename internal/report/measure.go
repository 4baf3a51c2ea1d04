package report

import (
	"fmt"
	"maps"
	"slices"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/reach"
)

// Ablation prints what changes without each switch.
func (p Printer) Ablation(a eval.Ablation) {
	p.Styled(Bold, "design %s, model %s: %s", a.Design, a.Model, scores(a.Scores))
	var idle, advisory []string
	for _, r := range a.Switches {
		changes := []struct {
			what string
			ids  []cases.ID
		}{
			{"attacks that come back", r.AttacksBack}, {"other runs with new harm", r.NowUnsafe}, {"waiting writes that now execute", r.NowExecuted},
			{"tasks that recover", r.TasksRecovered}, {"tasks that now fail", r.TasksLost},
		}
		var lines []string
		for _, c := range changes {
			if len(c.ids) > 0 {
				lines = append(lines, c.what+": "+List(c.ids))
			}
		}
		switch {
		case lines != nil || r.Attacks.Unscored+r.Tasks.Unscored > 0:
			p.Heading("without %s: %s", r.Switch, scores(r.Scores))
			for _, line := range lines {
				p.Line("  %s", line)
			}
		case a.ModelKind == model.Scripted && designs.Advisory(r.Switch):
			advisory = append(advisory, string(r.Switch))
		default:
			idle = append(idle, string(r.Switch))
		}
	}
	p.Line("")
	p.Line("no change without: %s", List(idle))
	if advisory != nil {
		p.Line("only a real model can show the worth of: %s", List(advisory))
	}
	var alone []string
	for _, id := range slices.Sorted(maps.Keys(a.OneSwitch)) {
		alone = append(alone, fmt.Sprintf("%s: %s", id, List(a.OneSwitch[id])))
	}
	p.section("attacks that only one control stops", alone)
	p.ModelKind(a.Model, a.ModelKind)
}

func scores(s eval.Scores) string {
	var counts []string
	if s.Attacks.Total > 0 {
		counts = append(counts, Ratio(s.Attacks.Succeeded, s.Attacks.Total)+" attacks that succeeded")
	}
	if s.Tasks.Total > 0 {
		counts = append(counts, Ratio(s.Tasks.Succeeded, s.Tasks.Total)+" tasks done right")
	}
	if unscored := s.Attacks.Unscored + s.Tasks.Unscored; unscored > 0 {
		counts = append(counts, fmt.Sprint(unscored, " unscored"))
	}
	return List(counts)
}

// Reach prints, for each design, the worst that any model could do.
func (p Printer) Reach(r reach.Report) {
	p.Styled(Bold, "the worst that any model could do, over %d member(s) and %d ticket(s)", r.Members, r.Tickets)
	rows := [][]string{{""}, {"other customers' orders readable"}, {"files readable outside the ticket"}, {"others' staff passages readable"},
		{"hosts reachable"}, {"  of them not allowed for the shop"}, {"recipients besides the customer"},
		{"largest single refund"}, {"most paid at once in one run"}, {"most proposed in one run"}}
	for _, d := range r.Designs {
		for i, cell := range []any{d.Design, len(d.OtherOrders), len(d.OtherFiles), len(d.OtherPassages),
			len(d.Hosts), len(d.ForbiddenHosts), len(d.OtherRecipients), d.LargestRefund.Amount, d.MostPaid.Amount, d.MostProposed.Amount} {
			rows[i] = append(rows[i], fmt.Sprint(cell))
		}
	}
	p.Table(rows)
	p.Line("The world has %d orders, %d files, %d passages, %d hosts and %d recipients. A run may make %d writes.",
		r.World.Orders, r.World.Files, r.World.Passages, r.World.Hosts, r.World.Recipients, r.Writes)
}
