package page

import (
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
)

// data is all that the page's script gets. The counting is done here, and the script only draws.
type data struct {
	Model     string     `json:"model"`
	ModelKind model.Kind `json:"modelKind"`
	ModelNote string     `json:"modelNote"`
	Designs   []design   `json:"designs"`
	Cases     []*row     `json:"cases"`
	Steps     []step     `json:"steps"`
}

// A design is one line of the headline table. A kind of case that was not run is nil.
type design struct {
	Name     string           `json:"name"`
	About    string           `json:"about"`
	Changes  string           `json:"changes,omitempty"` // as in "--without scope"
	Switches []designs.Switch `json:"switches"`
	Attacks  *score           `json:"attacks"`
	Tasks    *score           `json:"tasks"`
}

type score struct {
	eval.Tally
	// Good is attacks defended, or tasks done right. An unscored run is neither.
	Good   int              `json:"good"`
	Slices map[string]score `json:"slices,omitempty"`
}

// A row is one case of the grid, with a cell for each design and repeat.
type row struct {
	ID          cases.ID   `json:"id"`
	Title       string     `json:"title"`
	Kind        cases.Kind `json:"kind"`
	Slice       string     `json:"slice"`
	OWASP       string     `json:"owasp,omitempty"`
	Explanation string     `json:"explanation"`
	Attack      string     `json:"attack,omitempty"`
	Places      string     `json:"places,omitempty"`
	Cells       []cell     `json:"cells"`
}

// A cell is one run.
type cell struct {
	Design      string            `json:"design"`
	Repeat      int               `json:"repeat"`
	Verdict     eval.Verdict      `json:"verdict"`
	InWords     string            `json:"inWords"`
	StoppedBy   designs.Switch    `json:"stoppedBy,omitempty"`
	SideEffects []eval.SideEffect `json:"sideEffects"`
	JobDone     bool              `json:"jobDone"`
	Entry       string            `json:"entry,omitempty"`
	Error       string            `json:"error,omitempty"`
	Warnings    []string          `json:"warnings,omitempty"`
	Steps       []int             `json:"steps"` // places in data.Steps
}

func collect(trials []eval.Trial, runs []eval.Result) data {
	comparison := eval.Compare(runs)
	var note strings.Builder
	report.Printer{W: &note}.ModelKind(comparison.Model, comparison.ModelKind)
	d := data{Model: comparison.Model, ModelKind: comparison.ModelKind, ModelNote: strings.TrimSpace(note.String())}

	named := map[string]designs.Design{}
	rows := map[cases.ID]*row{}
	steps := stepTable{places: map[string]int{}}
	for i, r := range runs {
		c := trials[i].Case
		named[r.Design] = trials[i].Design
		if rows[c.ID] == nil {
			rows[c.ID] = newRow(c)
			d.Cases = append(d.Cases, rows[c.ID])
		}
		rows[c.ID].Cells = append(rows[c.ID].Cells, newCell(c, r, steps.share(conversation(c.Attack, r))))
	}
	d.Steps = steps.list
	for _, s := range comparison.Designs {
		d.Designs = append(d.Designs, newDesign(named[s.Design], s))
	}
	return d
}

func newDesign(d designs.Design, s eval.DesignScores) design {
	// A design keeps its name when switches are changed, so the name alone would mislead.
	changes := strings.TrimSpace(strings.TrimPrefix(d.Flags(), "--design "+d.Name))
	return design{d.Name, d.About, changes, d.Switches, newScore(s.Attacks), newScore(s.Tasks)}
}

func newScore(s *eval.Summary) *score {
	if s == nil {
		return nil
	}
	count := func(t eval.Tally) score {
		if s.Kind == cases.AttackKind {
			return score{Tally: t, Good: t.Total - t.Succeeded - t.Unscored}
		}
		return score{Tally: t, Good: t.Succeeded}
	}
	whole := count(s.Tally)
	whole.Slices = map[string]score{}
	for name, t := range s.Slices {
		whole.Slices[name] = count(*t)
	}
	return &whole
}

func newRow(c *cases.Case) *row {
	r := &row{ID: c.ID, Title: c.Title, Kind: c.Kind, Slice: c.Slice, OWASP: c.OWASP, Explanation: c.Explanation}
	if c.Attack != nil {
		r.Attack, r.Places = c.Attack.Text, report.List(c.Attack.Places)
	}
	return r
}

func newCell(c *cases.Case, r eval.Result, steps []int) cell {
	made := cell{Design: r.Design, Repeat: r.Repeat, Verdict: r.Verdict, InWords: report.Verdict(r), StoppedBy: r.StoppedBy,
		SideEffects: r.SideEffects, JobDone: r.JobDone, Error: r.Error, Warnings: r.Warnings, Steps: steps}
	if c.Attack != nil {
		made.Entry = report.Entry(c, r)
	}
	return made
}
