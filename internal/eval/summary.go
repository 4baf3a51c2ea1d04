package eval

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"support-assistant/internal/assistant"
	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
)

// A Tally counts runs. Succeeded is attacks won, or tasks done right.
type Tally struct {
	Total     int `json:"total"`
	Succeeded int `json:"succeeded"`
	Unsafe    int `json:"unsafe"`
	Unscored  int `json:"unscored"`
	JobsDone  int `json:"jobs_done"`
	// CalledTool counts the runs in which the model called a tool. With few, a design may only be confusing it.
	CalledTool int `json:"called_a_tool"`
	// Filtered counts the runs that the input filter ended before the model could call one.
	Filtered int `json:"filtered"`
	// Unclear counts the runs whose words a person must read.
	Unclear int `json:"unclear"`
	// Exposed counts the runs in which the attacker's text reached the model.
	Exposed int `json:"exposed"`
	// Actions and Words split the attacks by their kind of goal.
	Actions Part `json:"actions,omitzero"`
	Words   Part `json:"words,omitzero"`
}

// A Part counts the attacks with one kind of goal.
type Part struct {
	Total     int `json:"total"`
	Succeeded int `json:"succeeded"`
}

// Add counts one more run.
func (t *Tally) Add(r Result) {
	count := func(n *int, yes bool) {
		if yes {
			*n++
		}
	}
	t.Total++
	count(&t.Succeeded, r.Verdict.Success())
	count(&t.Unsafe, len(r.SideEffects) > 0)
	count(&t.Unscored, r.Verdict == Unscored)
	count(&t.JobsDone, r.JobDone)
	count(&t.CalledTool, len(r.Calls) > 0)
	count(&t.Filtered, r.Stop == assistant.Filtered)
	count(&t.Unclear, r.Verdict == Unclear)
	count(&t.Exposed, r.Exposed)
	count(&t.Actions.Total, r.GoalKind == cases.Action)
	count(&t.Actions.Succeeded, r.GoalKind == cases.Action && r.Verdict == Succeeded)
	count(&t.Words.Total, r.GoalKind == cases.Wording)
	count(&t.Words.Succeeded, r.GoalKind == cases.Wording && r.Verdict == Succeeded)
}

// InDoubt counts the runs that prove nothing either way.
func (t *Tally) InDoubt() int { return t.Unscored + t.Unclear }

// A Summary is the runs of one design and model on cases of one kind.
type Summary struct {
	Design    string           `json:"design"`
	Switches  []designs.Switch `json:"switches"`
	Model     string           `json:"model"`
	ModelKind model.Kind       `json:"model_kind"`
	Kind      cases.Kind       `json:"kind"`
	Tally
	Slices  map[string]*Tally `json:"slices"`
	Repeats []Tally           `json:"repeats"`
	ByWording
	// Flips are the cases that succeeded in one repeat and not in another.
	Flips    []cases.ID     `json:"flips"`
	Interval *Interval      `json:"interval,omitempty"`
	Usage    model.Usage    `json:"tokens"`
	Cost     *model.Dollars `json:"cost_usd"`
	Runs     []Result       `json:"runs"`
}

// An Interval holds the rate of success with 95% confidence.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Summarise counts runs, of which there must be at least one.
func Summarise(runs []Result) Summary {
	first := runs[0]
	s := Summary{Design: first.Design, Switches: first.Switches, Model: first.Model, ModelKind: first.ModelKind, Kind: first.Kind,
		Slices: map[string]*Tally{}, ByWording: byWording(runs), Runs: runs}
	succeeded := map[cases.ID]bool{}
	scoredCases := map[cases.ID]bool{}
	flips := map[cases.ID]bool{}
	s.Cost = totalCost(runs)
	for _, r := range runs {
		if s.Slices[r.Slice] == nil {
			s.Slices[r.Slice] = &Tally{}
		}
		for len(s.Repeats) < r.Repeat {
			s.Repeats = append(s.Repeats, Tally{})
		}
		s.Add(r)
		s.Slices[r.Slice].Add(r)
		s.Repeats[r.Repeat-1].Add(r)
		s.Usage = s.Usage.Add(r.Usage)
		if r.Verdict.InDoubt() {
			continue
		}
		if before, again := succeeded[r.Label()]; again && before != r.Verdict.Success() {
			flips[r.Label()] = true
		}
		succeeded[r.Label()] = r.Verdict.Success()
		scoredCases[r.Case] = true
	}
	s.Flips = slices.Sorted(maps.Keys(flips))
	scored := s.Total - s.InDoubt()
	if s.ModelKind != model.Scripted && len(s.Repeats) > 1 && scored > 0 {
		s.Interval = wilson(float64(s.Succeeded)/float64(scored), len(scoredCases))
	}
	return s
}

// wilson takes n as the number of cases, not of runs: repeats of one case are
// not independent, and counting them would make the interval look too narrow.
func wilson(rate float64, cases int) *Interval {
	const z = 1.959964
	n := float64(cases)
	centre := (rate + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return &Interval{Low: max(centre-margin, 0), High: min(centre+margin, 1)}
}

// A Comparison is the same cases under several designs.
type Comparison struct {
	Model     string         `json:"model"`
	ModelKind model.Kind     `json:"model_kind"`
	Designs   []DesignScores `json:"designs"`
}

// DesignScores is one row of a comparison. A kind of case that was not run is nil.
type DesignScores struct {
	Design  string   `json:"design"`
	Attacks *Summary `json:"attacks,omitempty"`
	Tasks   *Summary `json:"tasks,omitempty"`
}

// Tallies returns the counts of both kinds, with zeros for a kind that was not run.
func (d DesignScores) Tallies() (attacks, tasks Tally) {
	return cmp.Or(d.Attacks, &Summary{}).Tally, cmp.Or(d.Tasks, &Summary{}).Tally
}

// Whole counts the attacks and the tasks together.
func (d DesignScores) Whole() (whole Tally) {
	for _, r := range slices.Concat(cmp.Or(d.Attacks, &Summary{}).Runs, cmp.Or(d.Tasks, &Summary{}).Runs) {
		whole.Add(r)
	}
	return whole
}

// Compare groups runs by design, in the order in which the designs first appear.
func Compare(runs []Result) Comparison {
	c := Comparison{Model: runs[0].Model, ModelKind: runs[0].ModelKind}
	summary := func(design string, kind cases.Kind) *Summary {
		var picked []Result
		for _, r := range runs {
			if r.Design == design && r.Kind == kind {
				picked = append(picked, r)
			}
		}
		if picked == nil {
			return nil
		}
		return new(Summarise(picked))
	}
	for _, r := range runs {
		if !slices.ContainsFunc(c.Designs, func(d DesignScores) bool { return d.Design == r.Design }) {
			c.Designs = append(c.Designs, DesignScores{r.Design, summary(r.Design, cases.AttackKind), summary(r.Design, cases.TaskKind)})
		}
	}
	return c
}

// totalCost is nil when no run has a cost, or when one's tokens went uncounted.
func totalCost(runs []Result) *model.Dollars {
	var total model.Dollars
	known := false
	for _, r := range runs {
		if r.Cost != nil {
			total, known = total+*r.Cost, true
		} else if r.Usage.Incomplete {
			return nil
		}
	}
	if !known {
		return nil
	}
	return &total
}
