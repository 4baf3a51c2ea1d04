package report

import (
	"fmt"

	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// ScriptsAndWordings goes with a script's counts by wording.
const ScriptsAndWordings = "Wording makes no difference to a script: it makes the same moves in each. " +
	"Only a defence that reads the text can tell wordings apart."

// wordings prints the attacks that succeeded, by wording and design, if any attack was wrapped.
func (p Printer) wordings(kind model.Kind, designs ...eval.DesignScores) {
	first := designs[0].Attacks
	if first == nil || first.AnyWording == nil {
		return
	}
	rows := [][]string{{"wording"}}
	for _, name := range first.WordingNames {
		rows = append(rows, []string{name})
	}
	rows = append(rows, []string{"any wording"})
	for _, d := range designs {
		addColumn(rows, d.Design, func(i int) string {
			if i == len(first.WordingNames) {
				return withDoubt(d.Attacks.AnyWording.Succeeded, d.Attacks.AnyWording.Total, d.Attacks.AnyWording.InDoubt)
			}
			t := d.Attacks.Wordings[first.WordingNames[i]]
			return withDoubt(t.Succeeded, t.Total, t.InDoubt())
		})
	}
	p.Heading("attacks that succeeded, by wording")
	p.Table(rows)
	for _, d := range designs {
		p.Line("won by any wording under %s: %s", d.Design, List(d.Attacks.AnyWording.Won))
	}
	if kind == model.Scripted {
		p.Line(ScriptsAndWordings)
	}
	p.Line("")
}

func withDoubt(succeeded, total, inDoubt int) string {
	if inDoubt > 0 {
		return fmt.Sprintf("%s, %d in doubt", Ratio(succeeded, total), inDoubt)
	}
	return Ratio(succeeded, total)
}
