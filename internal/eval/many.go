package eval

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/cases"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/script"
	"support-assistant/internal/world"
)

// Scripted returns the source of a scripted model, which costs nothing.
func Scripted(name string) Source {
	return Source{Name: name, Kind: model.Scripted, Price: &model.Price{}, For: func(t Trial) (model.Model, error) { return script.New(name, t.Case) }}
}

// Trials makes the trials of each case from one template, repeat by repeat.
func Trials(template Trial, list []*cases.Case, repeats int) []Trial {
	trials := make([]Trial, 0, len(list)*repeats)
	for template.Repeat = 1; template.Repeat <= repeats; template.Repeat++ {
		for _, template.Case = range list {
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
}

// Play returns a result for every trial, in their order. When ctx ends or the
// model's server is unavailable, what has finished is kept and the rest is unscored.
func (b Batch) Play(ctx context.Context, trials []Trial) ([]Result, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	results := make([]Result, len(trials))
	queue := make(chan int, len(trials))
	for i := range trials {
		queue <- i
	}
	close(queue)

	var group errgroup.Group
	var reporting sync.Mutex
	for range min(cmp.Or(b.Jobs, runtime.GOMAXPROCS(0)), len(trials)) {
		group.Go(func() error {
			for i := range queue {
				r, err := b.playOne(ctx, trials[i])
				if results[i] = r; err != nil {
					stop(err)
					return err
				}
				if errors.Is(r.Err, model.ErrUnavailable) {
					stop(r.Err)
				}
				if reporting.Lock(); b.Done != nil && ctx.Err() == nil {
					b.Done(r)
				}
				reporting.Unlock()
			}
			return nil
		})
	}
	return results, group.Wait()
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
