package cmd

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/model/live"
)

// modelFlags choose where a run's answers come from.
type modelFlags struct {
	live  live.Config
	price []float64
	seed  int
	flags *pflag.FlagSet
	// usual is the model when the user names none. Empty means the shipped recording.
	usual string
}

func (f *modelFlags) bind(app *App, cmd *cobra.Command) {
	flags := cmd.Flags()
	f.flags = flags
	flags.StringVar(&f.live.Name, "model", "", "a recording, a script, or a live model such as ollama/M (default $SUPPORT_ASSISTANT_MODEL)")
	flags.StringVar(&f.live.BaseURL, "base-url", "", "the `URL` of an OpenAI-compatible server")
	flags.Float64SliceVar(&f.price, "price", nil, "US dollars for a million tokens: `IN,OUT`")
	flags.DurationVar(&f.live.Timeout, "timeout", live.DefaultTimeout, "the time allowed for one request to a live model")
	flags.IntVar(&f.live.Settings.MaxTokens, "max-output-tokens", 1024, "the most tokens in one answer of a live model")
	flags.Float64Var(&f.live.Settings.Temperature, "temperature", 0, "a live model's temperature")
	flags.IntVar(&f.seed, "seed", 0, "a live model's seed (sent only when given)")
	flags.StringVar(&f.live.Settings.ReasoningEffort, "reasoning-effort", "", "a live model's reasoning `effort`, such as none or low")
	flags.Lookup("price").DefValue = ""
	completeFlag(cmd, "model", func() []string { return app.models().Names() })
}

// named is the model that the user asked for, or "".
func (f *modelFlags) named(app *App) string {
	return cmp.Or(f.live.Name, app.Getenv("SUPPORT_ASSISTANT_MODEL"))
}

// given reports whether the user named a model or a server.
func (f *modelFlags) given(app *App) bool { return f.named(app) != "" || f.live.BaseURL != "" }

func (f *modelFlags) choice(app *App) (eval.Choice, error) {
	c := eval.Choice{Config: f.live}
	c.Name, c.Getenv, c.Notify = f.named(app), app.Getenv, app.notify
	if c.BaseURL == "" {
		c.Name = cmp.Or(c.Name, f.usual)
	}
	if f.flags.Changed("seed") {
		c.Settings.Seed = &f.seed
	}
	for _, name := range []string{"timeout", "max-output-tokens", "temperature", "seed", "reasoning-effort"} {
		if f.flags.Changed(name) {
			c.LiveOnly = append(c.LiveOnly, "--"+name)
		}
	}
	var err error
	c.Price, err = f.givenPrice()
	return c, err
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

func (f *modelFlags) source(app *App) (eval.Source, error) {
	if f.wantsAgent(app) {
		return f.agentSource(app)
	}
	choice, err := f.choice(app)
	if err != nil {
		return eval.Source{}, err
	}
	return app.models().Source(choice)
}

func (a *App) models() eval.Models {
	return eval.Models{Content: a.Content, Folder: filepath.Join(a.workDir(), "recordings")}
}

func (a *App) notify(text string) { a.hint("%s", text) }
