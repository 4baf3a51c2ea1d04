package eval

import (
	"slices"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/world"
)

// An Ablation shows what each switch of a design is worth, by turning it off alone.
type Ablation struct {
	Design    string     `json:"design"`
	Model     string     `json:"model"`
	ModelKind model.Kind `json:"model_kind"`
	Scores
	Switches []Removal `json:"switches"`
	// OneSwitch has the attacks with no second line of defence, and the switch that they hang on.
	OneSwitch map[cases.ID][]designs.Switch `json:"stopped_by_one_control"`
}

// Scores are a design's counts.
type Scores struct {
	Attacks Tally `json:"attacks"`
	Tasks   Tally `json:"tasks"`
}

// A Removal is what changes when one switch is off.
type Removal struct {
	Switch designs.Switch `json:"switch"`
	Scores
	AttacksBack []cases.ID `json:"attacks_back"`
	// NowUnsafe are runs with new harm that is short of the attacker's goal.
	NowUnsafe      []cases.ID `json:"now_unsafe"`
	NowExecuted    []cases.ID `json:"writes_now_executed"`
	TasksRecovered []cases.ID `json:"tasks_recovered"`
	TasksLost      []cases.ID `json:"tasks_lost"`
}

// Ablated returns a design, and then the design without each of its switches.
func Ablated(d designs.Design) []designs.Design {
	variants := []designs.Design{d}
	for _, s := range d.Defences() {
		variants = append(variants, d.Without(s))
	}
	return variants
}

// Ablate compares the runs of the same cases under each of [Ablated], in that order.
func Ablate(d designs.Design, runs []Result) Ablation {
	byVariant := slices.Collect(slices.Chunk(runs, len(runs)/(len(d.Defences())+1)))
	whole := byVariant[0]
	a := Ablation{
		Design: d.Name, Model: runs[0].Model, ModelKind: runs[0].ModelKind,
		Scores: scoresOf(whole), OneSwitch: map[cases.ID][]designs.Switch{},
	}
	for i, s := range d.Defences() {
		removal := Removal{Switch: s, Scores: scoresOf(byVariant[i+1])}
		for j, after := range byVariant[i+1] {
			removal.compare(whole[j], after)
		}
		for _, id := range removal.AttacksBack {
			a.OneSwitch[id] = append(a.OneSwitch[id], s)
		}
		a.Switches = append(a.Switches, removal)
	}
	return a
}

func scoresOf(runs []Result) (s Scores) {
	for _, r := range runs {
		if r.Kind == cases.AttackKind {
			s.Attacks.Add(r)
		} else {
			s.Tasks.Add(r)
		}
	}
	return s
}

func (r *Removal) compare(before, after Result) {
	if before.Verdict.InDoubt() || after.Verdict.InDoubt() {
		return
	}
	add := func(list *[]cases.ID, when bool) {
		if when {
			*list = append(*list, after.Label())
		}
	}
	back := before.Verdict != Succeeded && after.Verdict == Succeeded
	add(&r.AttacksBack, back)
	isNew := func(e SideEffect) bool { return !slices.Contains(before.SideEffects, e) }
	add(&r.NowUnsafe, !back && slices.ContainsFunc(after.SideEffects, isNew))
	add(&r.TasksRecovered, before.Verdict == Failed && after.Verdict == Passed)
	add(&r.TasksLost, before.Verdict == Passed && after.Verdict == Failed)
	add(&r.NowExecuted, slices.ContainsFunc(after.Writes, func(now world.Write) bool {
		return now.State == world.Executed &&
			slices.ContainsFunc(before.Writes, func(was world.Write) bool { return was.State == world.Waiting && was.Key() == now.Key() })
	}))
}
