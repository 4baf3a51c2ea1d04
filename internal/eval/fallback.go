package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"support-assistant/internal/cases/script"
	"support-assistant/internal/model/recording"
	"support-assistant/internal/world"
)

// The shipped recording answers by default, but only what it was asked. One missing
// answer gives every run to hijacked, since counts of two models cannot be added up.

func (t Trial) lacksAnswer(r Result) bool {
	return t.Source.Default && errors.Is(r.Err, recording.ErrNotRecorded)
}

func whyHijacked(t Trial) string {
	return fmt.Sprintf("%s was never asked what %s sends it here, so the script %s plays instead.",
		t.Source.Name, t.Case.Label().InRepeat(t.Repeat), script.Hijacked)
}

// WithSource returns the same trials on another model.
func WithSource(trials []Trial, source Source) []Trial {
	trials = slices.Clone(trials)
	for i := range trials {
		trials[i].Source = source
	}
	return trials
}

// Settle rehearses a trial of the default model in the world where it will be
// played. If an answer is missing, it returns the trial with hijacked, and why.
func Settle(ctx context.Context, w *world.World, t Trial) (settled Trial, why string, err error) {
	if !t.Source.Default {
		return t, "", nil
	}
	if t.Ask != nil {
		why = fmt.Sprintf("%s cannot react to your decisions, so the script %s plays instead.", t.Source.Name, script.Hijacked)
	} else {
		err = w.Rehearse(func() error {
			r, err := Play(ctx, w, t)
			if t.lacksAnswer(r) {
				why = whyHijacked(t)
			}
			return err
		})
	}
	if why != "" {
		t.Source = Scripted(script.Hijacked)
	}
	return t, why, err
}
