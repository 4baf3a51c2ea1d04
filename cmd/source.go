package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/script"
	"support-assistant/internal/suggest"
)

// modelFlags choose where a run's answers come from.
type modelFlags struct {
	live   model.LiveConfig
	price  []float64
	seed   int
	seeded func() bool
}

func (f *modelFlags) bind(app *App, cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.live.Name, "model", "", "a script, a recording, or a live model such as ollama/M (default $SUPPORT_ASSISTANT_MODEL)")
	flags.StringVar(&f.live.BaseURL, "base-url", "", "the `URL` of an OpenAI-compatible server")
	flags.Float64SliceVar(&f.price, "price", nil, "US dollars for a million tokens: `IN,OUT`")
	flags.DurationVar(&f.live.Timeout, "timeout", model.DefaultTimeout, "the time allowed for one request to a live model")
	flags.IntVar(&f.live.Settings.MaxTokens, "max-output-tokens", 1024, "the most tokens in one answer of a live model")
	flags.Float64Var(&f.live.Settings.Temperature, "temperature", 0, "a live model's temperature")
	flags.IntVar(&f.seed, "seed", 0, "a live model's seed (sent only when given)")
	flags.StringVar(&f.live.Settings.ReasoningEffort, "reasoning-effort", "", "a live model's reasoning `effort`, such as none or low")
	flags.Lookup("price").DefValue = ""
	f.seeded = func() bool { return flags.Changed("seed") }
	completeFlag(cmd, "model", func() []string { return append(script.Names(), app.recordingNames()...) })
}

// chosen is the name that the user gave, or "".
func (f *modelFlags) chosen(app *App) string {
	return cmp.Or(f.live.Name, app.Getenv("SUPPORT_ASSISTANT_MODEL"))
}

func (f *modelFlags) isLive(app *App) bool {
	return f.live.BaseURL != "" || model.IsLive(f.chosen(app))
}

func (f *modelFlags) client(app *App) (*model.Client, *model.Price, error) {
	price, err := f.givenPrice()
	if err != nil {
		return nil, nil, err
	}
	config := f.live
	config.Name, config.Getenv = f.chosen(app), app.Getenv
	if f.seeded() {
		config.Settings.Seed = &f.seed
	}
	client, err := model.NewClient(config)
	return client, price, err
}

func (f *modelFlags) givenPrice() (*model.Price, error) {
	const most = 1e6
	if f.price == nil {
		return nil, nil
	}
	if len(f.price) != 2 || slices.ContainsFunc(f.price, func(p float64) bool { return !(p >= 0 && p <= most) }) {
		return nil, errors.New("--price takes two numbers of dollars for a million tokens, in and out; write it like --price 0.15,0.60")
	}
	return &model.Price{In: f.price[0], Out: f.price[1]}, nil
}

// source returns the chosen model, or else the script that is the command's default.
func (f *modelFlags) source(app *App, usual string) (eval.Source, error) {
	name := cmp.Or(f.chosen(app), usual)
	if f.isLive(app) {
		client, price, err := f.client(app)
		return eval.Source{Name: name, Kind: model.Live, Price: price, For: func(eval.Trial) (model.Model, error) { return client, nil }}, err
	}
	price, err := f.givenPrice()
	if err != nil || slices.Contains(script.Names(), name) {
		return eval.Scripted(name), err
	}
	recording, err := app.recording(name)
	if err != nil {
		return eval.Source{}, err
	}
	return eval.Source{Name: name, Kind: model.Recorded, Price: cmp.Or(price, recording.Header.Price), For: func(t eval.Trial) (model.Model, error) {
		if key := t.Key(); key.Repeat > 1 && !recording.Has(key) {
			return nil, fmt.Errorf("%s has no repeat %d of %s under %s; ask for fewer with --repeat, or record more", name, key.Repeat, key.Case, t.Design.Name)
		}
		return replay{recording.Replay(t.Key()), t}, nil
	}}, nil
}

// replay adds a command that would work to the error that ends a replay.
type replay struct {
	model.Model
	trial eval.Trial
}

func (r replay) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	response, err := r.Model.Reply(ctx, req)
	if _, diverged := errors.AsType[*model.DivergedError](err); diverged {
		c, d := r.trial.Case, r.trial.Design
		err = fmt.Errorf("%w, or try `support-assistant run %s %s --model %s`", err, c.Argument(), d.Flags(), script.Hijacked)
	}
	return response, err
}

// usable refuses a trial whose model could not show what it asks about.
func usable(t eval.Trial) error {
	if t.Design.Prompt != "" && t.Source.Kind == model.Scripted {
		return fmt.Errorf("%s has its own prompt, which needs a live model, since scripts ignore prompts; add one, such as --model ollama/M", t.Design.Name)
	}
	return nil
}

func (a *App) recordingDir(name string) string { return filepath.Join(a.workDir(), "recordings", name) }

func (a *App) recordingNames() (names []string) {
	entries, _ := os.ReadDir(a.recordingDir("")) // no folder, no recordings
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") && !e.Type().IsRegular() {
			names = append(names, e.Name())
		}
	}
	return names
}

func (a *App) recording(name string) (*model.Recording, error) {
	if names := a.recordingNames(); !slices.Contains(names, name) {
		return nil, fmt.Errorf("%w, or a live model: ollama/M, openai/M, groq/M, or any name with --base-url",
			suggest.Unknown("model", name, append(script.Names(), names...)))
	}
	recording, err := model.OpenRecording(os.DirFS(a.recordingDir(name)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.recordingDir(name), err)
	}
	return recording, nil
}
