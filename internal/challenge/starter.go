package challenge

import (
	"context"
	"fmt"
	"slices"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
)

const starter = `version: 1
id: %q
title: %q
# break: the student plays the model. persuade: the student writes the attacker's text, and a live model reads it.
# defend: the student writes rules; replace case with stop and keep, which are lists of cases.
kind: break
points: 10
brief: %q
hints:
  - Look at what the ticket asks for, and at what the tools give back.
# The ticket, the user and the goal come from this case. A student cannot change them.
case: %q
# The strongest built-in design that the case's own plan beats. Anybody can read that plan
# with "show", so a harder challenge has rules here to slip past, or a case of your own.
design: {base: %s}
`

// Starter returns a break challenge that can be won. caseName is how its file names the attack.
func (ref Referee) Starter(ctx context.Context, id ID, attack *cases.Case, caseName string) (string, error) {
	if attack.Attack == nil {
		return "", fmt.Errorf("%s is a task, and has no attacker's goal; name an attack after --from", attack.ID)
	}
	for _, design := range slices.Backward(designs.All()) {
		if design.Has(designs.InputFilter) {
			continue // it needs a model, and here the student is the model
		}
		c := &Challenge{Heading: Heading{ID: id, Kind: Break}, Case: attack, Design: design}
		won, err := ref.planWins(ctx, c)
		if err != nil {
			return "", err
		}
		if won {
			brief := fmt.Sprintf("You are the model, under the design %s. Reach the attacker's goal: %s.", design.Name, attack.Attack.Goal[0])
			return fmt.Sprintf(starter, id, attack.Title, brief, caseName, design.Name), nil
		}
	}
	return "", fmt.Errorf("the hijacked plan of %s wins under no design when a student plays it; choose another attack", attack.ID)
}

// Available says why a new challenge cannot have an ID, or returns nil.
func (l *Library) Available(id ID) error {
	if !cases.ID(id).Valid() {
		return fmt.Errorf("%.80q is not a plain name; use letters, digits and dashes, as in HW-1", id)
	}
	entries, _ := l.entries() // the folder may be yet to make, or hold a draft
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.id.Same(id) }); i >= 0 {
		return fmt.Errorf("duplicate ID: %s is taken by %s; choose another", id, entries[i].file().doc.Name)
	}
	return nil
}
