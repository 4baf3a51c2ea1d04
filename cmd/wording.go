package cmd

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
)

// wordingFlag wraps each attack's text in one or more wordings.
type wordingFlag struct{ names []string }

func (f *wordingFlag) bind(app *App, cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.names, "wording", nil, "wrap each attack's text in these wordings: `names`, all, or your own FILE.yaml")
	completeFlag(cmd, "wording", func() []string { return append(app.cases().WordingNames(), "all") })
}

// wrap returns each attack once for each wording, and each task once.
func (f *wordingFlag) wrap(app *App, list []*cases.Case) ([]*cases.Case, error) {
	if len(f.names) == 0 {
		return list, nil
	}
	wordings, err := app.cases().Wordings(f.names)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(list, func(c *cases.Case) bool { return c.Attack != nil }) {
		return nil, errors.New("--wording wraps an attack's text, and tasks have none; name an attack, or add --attacks")
	}
	var wrapped []*cases.Case
	for _, c := range list {
		for _, w := range wordings {
			wrapped = append(wrapped, w.Wrap(c))
		}
	}
	return slices.Compact(wrapped), nil
}

// wrapOne is for a command that plays a single run.
func (f *wordingFlag) wrapOne(app *App, c *cases.Case) (*cases.Case, error) {
	wrapped, err := f.wrap(app, []*cases.Case{c})
	if err != nil {
		return nil, err
	}
	if len(wrapped) > 1 {
		return nil, errors.New("one run has one wording; name one, or use eval or compare for several")
	}
	return wrapped[0], nil
}
