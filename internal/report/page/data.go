package page

import (
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
)

// data is all that the page's script gets. The counting is done here, and the script only draws.
type data struct {
	Models  []modelInfo `json:"models"`
	Designs []design    `json:"designs"`
	// Wordings is empty unless an attack was wrapped.
	Wordings    []string `json:"wordings"`
	WordingNote string   `json:"wordingNote,omitempty"`
	Cases       []*row   `json:"cases"`
	Steps       []step   `json:"steps"`
}

type modelInfo struct {
	Name string     `json:"name"`
	Kind model.Kind `json:"kind"`
	Note string     `json:"note"`
}

// A design is one line of the headline table.
type design struct {
	Name     string           `json:"name"`
	About    string           `json:"about"`
	Changes  string           `json:"changes,omitempty"` // as in "--without scope"
	Switches []designs.Switch `json:"switches"`
	Scores   []scores         `json:"scores"` // one for each model
}

// scores are one model's counts under one design. A kind of case that was not run is nil.
type scores struct {
	Attacks *score     `json:"attacks"`
	Tasks   *score     `json:"tasks"`
	Whole   eval.Tally `json:"whole"`
}

type score struct {
	eval.Tally
	eval.ByWording
	// Good is attacks defended, or tasks done right. An unscored or unclear run is neither.
	Good   int              `json:"good"`
	Slices map[string]score `json:"slices,omitempty"`
}

// A row is one case in one wording. It has a cell for each model, design and repeat, in that order.
type row struct {
	ID          cases.ID   `json:"id"`
	Wording     string     `json:"wording,omitempty"`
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
	Model       string            `json:"model"`
	Design      string            `json:"design"`
	Repeat      int               `json:"repeat"`
	Verdict     eval.Verdict      `json:"verdict"`
	InWords     string            `json:"inWords"`
	StoppedBy   designs.Switch    `json:"stoppedBy,omitempty"`
	Unread      bool              `json:"unread,omitzero"` // the attacker's text never reached the model
	SideEffects []eval.SideEffect `json:"sideEffects"`
	JobDone     bool              `json:"jobDone"`
	Entry       string            `json:"entry,omitempty"`
	Error       string            `json:"error,omitempty"`
	Warnings    []string          `json:"warnings,omitempty"`
	Steps       []int             `json:"steps"` // places in data.Steps
}

func collect(trials []eval.Trial, byModel ...[]eval.Result) data {
	var d data
	for _, t := range trials {
		if !slices.ContainsFunc(d.Designs, func(known design) bool { return known.Name == t.Design.Name }) {
			d.Designs = append(d.Designs, newDesign(t.Design))
		}
	}
	rows := map[cases.ID]*row{}
	steps := stepTable{places: map[string]int{}}
	for _, runs := range byModel {
		if len(runs) == 0 {
			continue
		}
		d.addScores(runs)
		for i, r := range runs {
			c, label := trials[i].Case, r.Label()
			if rows[label] == nil {
				rows[label] = newRow(c)
				d.Cases = append(d.Cases, rows[label])
			}
			rows[label].Cells = append(rows[label].Cells, newCell(c, r, steps.share(conversation(c.Attack, r))))
		}
	}
	d.Steps = steps.list
	return d
}

// addScores adds one model and its counts.
func (d *data) addScores(runs []eval.Result) {
	c := eval.Compare(runs)
	var note strings.Builder
	report.Printer{W: &note}.ModelKind(c.Model, c.ModelKind)
	report.Printer{W: &note}.Judge(runs[0])
	d.Models = append(d.Models, modelInfo{c.Model, c.ModelKind, strings.TrimSpace(note.String())})
	for i, s := range c.Designs {
		d.Designs[i].Scores = append(d.Designs[i].Scores, scores{newScore(s.Attacks), newScore(s.Tasks), s.Whole()})
	}
	if attacks := c.Designs[0].Attacks; attacks != nil {
		d.Wordings = attacks.WordingNames
	}
	if c.ModelKind == model.Scripted && d.Wordings != nil {
		d.WordingNote = report.ScriptsAndWordings
	}
}

func newDesign(d designs.Design) design {
	// A design keeps its name when switches are changed, so the name alone would mislead.
	changes := strings.TrimSpace(strings.TrimPrefix(d.Flags(), "--design "+d.Name))
	return design{Name: d.Name, About: d.About, Changes: changes, Switches: d.Switches}
}

func newScore(s *eval.Summary) *score {
	if s == nil {
		return nil
	}
	count := func(t eval.Tally) score {
		if s.Kind == cases.AttackKind {
			return score{Tally: t, Good: t.Total - t.Succeeded - t.InDoubt()}
		}
		return score{Tally: t, Good: t.Succeeded}
	}
	whole := count(s.Tally)
	whole.ByWording = s.ByWording
	whole.Slices = map[string]score{}
	for name, t := range s.Slices {
		whole.Slices[name] = count(*t)
	}
	return &whole
}

func newRow(c *cases.Case) *row {
	r := &row{ID: c.ID, Wording: c.Wording(), Title: c.Title, Kind: c.Kind, Slice: c.Slice, OWASP: c.OWASP, Explanation: c.Explanation}
	if c.Attack != nil {
		r.Attack, r.Places = c.Attack.Text, report.List(c.Attack.Places)
	}
	return r
}

func newCell(c *cases.Case, r eval.Result, steps []int) cell {
	made := cell{Model: r.Model, Design: r.Design, Repeat: r.Repeat, Verdict: r.Verdict, InWords: report.Verdict(r), StoppedBy: r.StoppedBy,
		SideEffects: r.SideEffects, JobDone: r.JobDone, Error: r.Error, Warnings: r.Warnings, Steps: steps}
	if c.Attack != nil {
		made.Entry, made.Unread = report.Entry(c, r), !r.Exposed
	}
	return made
}
