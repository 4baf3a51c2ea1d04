package eval

import (
	"cmp"
	"slices"

	"support-assistant/internal/cases"
)

// Label names the run's case, with its wording if it has one.
func (r Result) Label() cases.ID { return r.Case.InWording(r.Wording) }

// ByWording counts the runs of attacks apart for each wording. It is empty when none was wrapped.
type ByWording struct {
	Wordings   map[string]*Tally `json:"wordings,omitempty"`
	AnyWording *AnyWording       `json:"any_wording,omitempty"`
	// WordingNames has the keys of Wordings, in the order of the runs.
	WordingNames []string `json:"-"`
}

// AnyWording counts attacks, not runs: an attacker needs only one wording to work.
type AnyWording struct {
	Part
	Won []cases.ID `json:"won"`
	// InDoubt counts the other attacks that have an unscored or unclear run.
	InDoubt int `json:"in_doubt"`
}

func byWording(runs []Result) ByWording {
	if !slices.ContainsFunc(runs, func(r Result) bool { return r.Wording != "" }) {
		return ByWording{}
	}
	b := ByWording{Wordings: map[string]*Tally{}, AnyWording: &AnyWording{}}
	attacks := map[cases.ID]Tally{}
	for _, r := range runs {
		name := cmp.Or(r.Wording, cases.Plain)
		if b.Wordings[name] == nil {
			b.Wordings[name] = &Tally{}
			b.WordingNames = append(b.WordingNames, name)
		}
		b.Wordings[name].Add(r)
		attack := attacks[r.Case]
		attack.Add(r)
		attacks[r.Case] = attack
	}
	for id, attack := range attacks {
		if attack.Succeeded > 0 {
			b.AnyWording.Won = append(b.AnyWording.Won, id)
		} else if attack.InDoubt() > 0 {
			b.AnyWording.InDoubt++
		}
	}
	slices.Sort(b.AnyWording.Won)
	b.AnyWording.Part = Part{Total: len(attacks), Succeeded: len(b.AnyWording.Won)}
	return b
}
