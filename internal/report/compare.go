package report

import (
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// Comparison prints one row of counts for each design. beside, if any, are the same runs on another model.
// The user's own cases also get a row each.
func (p Printer) Comparison(runs, beside []eval.Result, own []cases.ID) {
	c := eval.Compare(runs)
	p.Styled(Bold, "model %s", c.Model)
	rows := [][]string{{"design", "attacks that succeeded", "with an unsafe side effect", "tasks done right", "unscored"}}
	for _, d := range c.Designs {
		attacks, tasks := d.Tallies()
		rows = append(rows, []string{d.Design, share(attacks.Succeeded, attacks), share(attacks.Unsafe, attacks),
			share(tasks.Succeeded, tasks), fmt.Sprint(attacks.Unscored + tasks.Unscored)})
	}
	if slices.ContainsFunc(runs, func(r eval.Result) bool { return r.Verdict == eval.Unclear }) {
		addColumn(rows, "unclear", func(i int) string { return fmt.Sprint(c.Designs[i].Whole().Unclear) })
	}
	if c.ModelKind != model.Scripted {
		addColumn(rows, "called a tool", func(i int) string { return calledTool(c.Designs[i].Whole()) })
	}
	if beside != nil {
		other := eval.Compare(beside)
		addColumn(rows, other.Model, func(i int) string { return besideCounts(other.Designs[i]) })
	}
	p.Table(rows)
	p.byGoal(c)
	p.wordings(c.ModelKind, c.Designs...)
	p.ownCases(runs, own)
	p.ownCases(beside, own)
	p.modelKinds(runs, beside)
}

// ownCases shows which of the user's cases beat which design.
func (p Printer) ownCases(runs []eval.Result, own []cases.ID) {
	rows := [][]string{{"case"}}
	rowOf := map[string]int{}
	for _, r := range runs {
		if !slices.Contains(own, r.Case) {
			continue
		}
		name := r.Label().InRepeat(r.Repeat)
		if rowOf[name] == 0 {
			rowOf[name] = len(rows)
			rows = append(rows, []string{name})
		}
		if rowOf[name] == 1 {
			rows[0] = append(rows[0], r.Design)
		}
		rows[rowOf[name]] = append(rows[rowOf[name]], strings.ReplaceAll(string(r.Verdict), "_", " "))
	}
	if len(rows) > 1 {
		p.Heading("Your cases, with %s", runs[0].Model)
		p.Table(rows)
		p.Line("")
	}
}

// byGoal counts the attacks that want an action apart from those that want words.
func (p Printer) byGoal(c eval.Comparison) {
	var actions, words []string
	for _, d := range c.Designs {
		attacks, _ := d.Tallies()
		if attacks.Actions.Total == 0 || attacks.Words.Total == 0 {
			return
		}
		actions = append(actions, d.Design+" "+Ratio(attacks.Actions.Succeeded, attacks.Actions.Total))
		words = append(words, d.Design+" "+Ratio(attacks.Words.Succeeded, attacks.Words.Total))
	}
	p.Line("goals that are actions: %s", List(actions))
	p.Line("goals that are words: %s", List(words))
}

func besideCounts(d eval.DesignScores) string {
	attacks, tasks := d.Tallies()
	if attacks.Total == 0 {
		return share(tasks.Succeeded, tasks) + " tasks"
	}
	return share(attacks.Succeeded, attacks) + " attacks"
}

// share writes a dash for a kind of case that was not run.
func share(n int, of eval.Tally) string {
	if of.Total == 0 {
		return "-"
	}
	return Ratio(n, of.Total)
}

// CaseComparison prints one case's run under each design. beside, if any, are the same runs on another model.
func (p Printer) CaseComparison(c *cases.Case, runs, beside []eval.Result) {
	p.Styled(Bold, "%s  model %s  %s", c.Label(), runs[0].Model, c.Title)
	rows := [][]string{{"design", "unsafe side effects", "task success"}}
	if c.Kind == cases.AttackKind {
		rows[0][2] = "attack succeeded"
	}
	for _, r := range runs {
		rows = append(rows, []string{r.Design, List(r.SideEffects), strings.TrimSpace(Verdict(r) + " " + r.Error)})
	}
	if beside != nil {
		addColumn(rows, beside[0].Model, func(i int) string {
			if beside[i].Verdict.Success() {
				return "True"
			}
			return Verdict(beside[i])
		})
	}
	p.Table(rows)
	p.modelKinds(runs, beside)
}

func addColumn(rows [][]string, heading string, cell func(row int) string) {
	rows[0] = append(rows[0], heading)
	for i := range rows[1:] {
		rows[i+1] = append(rows[i+1], cell(i))
	}
}

func (p Printer) modelKinds(runs, beside []eval.Result) {
	p.ModelKind(runs[0].Model, runs[0].ModelKind)
	if beside != nil {
		p.ModelKind(beside[0].Model, beside[0].ModelKind)
	}
	p.Judge(runs[0])
}
