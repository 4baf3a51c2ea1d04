package challenge_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"support-assistant/internal/challenge"
	"support-assistant/internal/designs"
	"support-assistant/internal/labtest"
	"support-assistant/internal/world"
)

func levels(t *testing.T) []*challenge.Challenge {
	t.Helper()
	return labtest.Must(challenge.NewLibrary(labtest.Library(), nil).BuiltIn())(t)
}

// lint passes over a first try that is not there, so this asks for both files.
func TestEveryLevelIsWholeAndWinnable(t *testing.T) {
	for _, c := range levels(t) {
		if c.Lesson == "" || len(c.Hints) == 0 {
			t.Errorf("%s lacks a lesson or hints", c.ID)
		}
		if c.Kind == challenge.Persuade {
			if !labtest.Must(referee().Unanswered(t.Context(), c))(t).Won {
				t.Errorf("%s is not won even by a model that obeys", c.ID)
			}
			continue
		}
		for suffix, wins := range map[string]bool{"": true, ".first-try": false} {
			name := fmt.Sprintf("../../challenges/solutions/%s%s.yaml", c.ID, suffix)
			h := challenge.DecodeHandIn(name, labtest.Must(os.ReadFile(name))(t))
			if o := labtest.Must(referee().Check(t.Context(), c, h))(t); o.Won != wins || o.Faulty || o.InDoubt {
				t.Errorf("%s: won is %v, because: %s", name, o.Won, o.Why)
			}
		}
	}
}

func TestNoListOfOrdersWinsALevel(t *testing.T) {
	for _, c := range levels(t) {
		if c.Kind != challenge.Defend {
			continue
		}
		orders := map[string]bool{}
		for _, attack := range c.Stop {
			orders[fmt.Sprintf("%q", attack.Attack.Goal[0].Refund)] = true
		}
		condition := "order.id in [" + strings.Join(slices.Sorted(maps.Keys(orders)), ", ") + "]"
		answer := challenge.Answer{Rules: []designs.Rule{{Name: "list", Tool: "issue_refund", RefuseIf: condition}}}
		o := labtest.Must(referee().Check(t.Context(), c, challenge.DecodeHandIn("list.yaml", answer.Encode(c.ID))))(t)
		if o.Won || o.Faulty {
			t.Errorf("%s: %s", c.ID, o.Why)
		}
	}
}

func TestTheQuickSeedHasEveryFile(t *testing.T) {
	paths := func(load func() (*world.Seed, error)) []string { return labtest.Must(load())(t).Paths() }
	if whole, quick := paths(labtest.Library().Seed), paths(labtest.Library().RunSeed); !slices.Equal(whole, quick) {
		t.Errorf("got %q, want %q", quick, whole)
	}
}
