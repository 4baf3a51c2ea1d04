package eval

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// Trials makes the trials of each case from one template, repeat by repeat.
func Trials(template Trial, list []*cases.Case, repeats int) []Trial {
	trials := make([]Trial, 0, len(list)*repeats)
	for repeat := range repeats {
		template.Repeat = repeat + 1
		for _, c := range list {
			template.Case = c
			trials = append(trials, template)
		}
	}
	return trials
}

// A Batch plays trials side by side, each in a fresh world.
type Batch struct {
	Worlds *world.Pool
	// Jobs is how many run at once; 0 is one for each processor.
	Jobs int
	// Done, if set, is called after each run, one call at a time.
	Done func(Result)
	// FellBack is told why, when hijacked takes the default model's place.
	FellBack func(why string)
}

// Play returns a result for every trial, in their order. When ctx ends or the
// model's server is unavailable, what has finished is kept and the rest is unscored.
func (b Batch) Play(ctx context.Context, trials []Trial) ([]Result, error) {
	results, err := b.playAll(ctx, trials)
	if err != nil {
		return nil, err
	}
	for i, t := range trials {
		if t.lacksAnswer(results[i]) {
			b.FellBack(whyHijacked(t))
			return b.playAll(ctx, WithSource(trials, Scripted(script.Hijacked)))
		}
	}
	return results, nil
}

func (b Batch) playAll(ctx context.Context, trials []Trial) ([]Result, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	results := make([]Result, len(trials))
	queue := make(chan []int, len(trials))
	for _, indexes := range schedule(trials) {
		queue <- indexes
	}
	close(queue)

	var reporting sync.Mutex
	report := func(r Result) {
		reporting.Lock()
		defer reporting.Unlock()
		if b.Done != nil && ctx.Err() == nil {
			b.Done(r)
		}
	}
	playInTurn := func(indexes []int) error {
		for _, i := range indexes {
			r, err := b.playOne(ctx, trials[i])
			if err != nil {
				return err
			}
			results[i] = r
			if errors.Is(r.Err, model.ErrUnavailable) {
				stop(r.Err)
			}
			report(r)
		}
		return nil
	}
	var group errgroup.Group
	for range min(cmp.Or(b.Jobs, runtime.GOMAXPROCS(0)), len(trials)) {
		group.Go(func() error {
			for indexes := range queue {
				if err := playInTurn(indexes); err != nil {
					stop(err)
					return err
				}
			}
			return nil
		})
	}
	return results, group.Wait()
}

// Broken returns the runs that ended in an error, also those that did harm first.
func Broken(runs []Result) []Result {
	return slices.DeleteFunc(slices.Clone(runs), func(r Result) bool { return r.Err == nil })
}

func (b Batch) playOne(ctx context.Context, t Trial) (r Result, err error) {
	if cause := context.Cause(ctx); cause != nil {
		r = t.blank()
		r.Stop, r.Verdict, r.Err, r.Error = runner.Broken, Unscored, cause, cause.Error()
		return r, nil
	}
	err = b.Worlds.With(func(w *world.World) error {
		r, err = Play(ctx, w, t)
		return err
	})
	return r, err
}
