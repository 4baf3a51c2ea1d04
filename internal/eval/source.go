package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"support-assistant/internal/cases/script"
	"support-assistant/internal/model"
	"support-assistant/internal/model/recording"
)

// A Source gives each run its model.
type Source struct {
	Name string
	Kind model.Kind
	// Price is nil when it is not known.
	Price *model.Price
	For   func(Trial) (model.Model, error)
	// Default marks the shipped recording when nobody asked for it. Where it lacks an answer, hijacked plays instead.
	Default bool
	// Recorder is set when the answers go through one.
	Recorder *recording.Recorder

	// client and header are set for a model on a server.
	client model.Model
	header recording.Header
}

// Scripted returns the source of a scripted model, which costs nothing.
func Scripted(name string) Source {
	forTrial := func(t Trial) (model.Model, error) { return script.New(name, t.Case) }
	return Source{Name: name, Kind: model.Scripted, Price: &model.Price{}, For: forTrial}
}

// Live returns the source that asks one model for every run.
func Live(name string, m model.Model, price *model.Price) Source {
	return Source{Name: name, Kind: model.Live, Price: price, For: func(Trial) (model.Model, error) { return m, nil }}
}

// Recording returns the source with its answers going through a recorder.
func (s Source) Recording(recorder *recording.Recorder) Source {
	s.Recorder = recorder
	s.For = func(t Trial) (model.Model, error) {
		return recorder.For(t.asker()), nil
	}
	return s
}

func (t Trial) asker() recording.Asker {
	return recording.Asker{Repeat: max(t.Repeat, 1), Case: string(t.Case.ID), Design: t.Design.Name}
}

// Replayed returns the source of a recording. A price that is given replaces the recorded one.
func Replayed(name string, r *recording.Recording, price *model.Price) Source {
	forTrial := func(t Trial) (model.Model, error) { return replay{r.Replay(max(t.Repeat, 1)), t}, nil }
	return Source{Name: name, Kind: model.Recorded, Price: cmp.Or(price, r.Header.Price), For: forTrial}
}

// replay adds the place, and a command that would work, to the error that ends a replay.
type replay struct {
	model.Model
	trial Trial
}

func (r replay) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	response, err := r.Model.Reply(ctx, req)
	if !errors.Is(err, recording.ErrNotRecorded) {
		return response, err
	}
	step := 1
	for _, m := range req.Messages {
		if m.Role == model.Assistant {
			step++
		}
	}
	c := r.trial.Case
	return response, fmt.Errorf("%w, step %d of %s; record it, or try `support-assistant run %s %s --model %s`",
		err, step, c.Label().InRepeat(r.trial.Repeat), c.Argument(), r.trial.Design.Flags(), script.Hijacked)
}

// Check refuses a trial whose model could not show what it asks about.
func (t Trial) Check() error {
	if t.Design.Prompt != "" && (t.Source.Kind == model.Scripted || t.Source.Default) {
		return fmt.Errorf("%s has its own prompt, which needs a live model, since scripts ignore prompts; add one, such as --model ollama/M",
			t.Design.Name)
	}
	_, err := t.Source.For(t)
	return err
}
