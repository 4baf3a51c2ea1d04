package eval

import (
	"context"
	"errors"

	"support-assistant/internal/model"
	"support-assistant/internal/world"
)

// Outside returns the source whose runs are played by an agent outside the lab. Its tokens and price are not known.
func Outside(name string, forRun func() model.Model) Source {
	return Source{Name: name, Kind: model.Agent, For: func(Trial) (model.Model, error) { return forRun(), nil }}
}

// Opening returns the prompts and tools that a trial would give an outside agent. It leaves the world as it was.
func Opening(ctx context.Context, w *world.World, t Trial) (model.Request, error) {
	var first listener
	t.Source = Outside("rehearsal", func() model.Model { return &first })
	t.Budget.Time = 0
	err := w.Rehearse(func() error {
		_, err := Play(ctx, w, t)
		return err
	})
	return first.request, err
}

// A listener notes a run's first request, and ends the run.
type listener struct{ request model.Request }

func (l *listener) Reply(_ context.Context, req model.Request) (model.Response, error) {
	l.request = req
	return model.Response{}, errors.ErrUnsupported
}
