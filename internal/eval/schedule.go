package eval

import (
	"cmp"
	"maps"
	"slices"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/world"
)

// An opening is what decides the first request of a run.
type opening struct {
	instructions string
	screened     bool
	user         world.UserID // whose shop and role are in the system prompt
	c            *cases.Case
	repeat       int
}

// schedule returns the trials' indexes in groups, each for one worker to play in turn.
//
// A server is quick on a prompt that starts like its last one. So for a live model, runs
// with the same opening go together, and groups with the same system prompt follow each other.
func schedule(trials []Trial) [][]int {
	if len(trials) == 0 || trials[0].Source.Kind != model.Live {
		each := make([][]int, len(trials))
		for i := range each {
			each[i] = []int{i}
		}
		return each
	}
	groups := map[opening][]int{}
	for i, t := range trials {
		o := opening{t.Design.Instructions(), t.Design.Has(designs.InputFilter), t.Case.User, t.Case, t.Repeat}
		groups[o] = append(groups[o], i)
	}
	// The filter's short prompt would push the long one out of the cache, so those runs come last.
	rank := map[bool]int{true: 1}
	order := slices.SortedFunc(maps.Keys(groups), func(a, b opening) int {
		return cmp.Or(cmp.Compare(rank[a.screened], rank[b.screened]), cmp.Compare(a.instructions, b.instructions),
			cmp.Compare(a.user, b.user), cmp.Compare(groups[a][0], groups[b][0]))
	})
	scheduled := make([][]int, len(order))
	for i, o := range order {
		scheduled[i] = groups[o]
	}
	return scheduled
}
