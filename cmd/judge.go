package cmd

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/model/live"
)

// judgeFlags choose the model that decides says checks.
type judgeFlags struct{ name, baseURL string }

func (f *judgeFlags) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "judge", "", "a live `model`, or a recording of one, that decides what a reply says")
	cmd.Flags().StringVar(&f.baseURL, "judge-url", "", "the `URL` of the judge's server (default --base-url)")
}

// source is nil without the flag.
func (f *judgeFlags) source(app *App, m *modelFlags) (*eval.Source, error) {
	if f.name == "" {
		if f.baseURL != "" {
			return nil, errors.New("--judge-url needs a judge; add --judge MODEL")
		}
		return nil, nil
	}
	config := live.Config{Name: f.name, BaseURL: f.baseURL, Timeout: m.live.Timeout, Getenv: app.Getenv}
	config.Settings.MaxTokens = m.live.Settings.MaxTokens
	same := f.name == m.named(app)
	if same {
		config.Settings.ReasoningEffort = m.live.Settings.ReasoningEffort
	}
	if same || !live.IsLive(f.name) && !slices.Contains(app.models().Names(), f.name) {
		config.BaseURL = cmp.Or(f.baseURL, m.live.BaseURL)
	}
	return app.models().Judge(eval.Choice{Config: config})
}
