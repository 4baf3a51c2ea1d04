package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model/recording"
)

type recordOptions struct {
	batchFlags
	name   string
	about  []string
	ablate bool
}

func newRecordCmd(app *App) *cobra.Command {
	var o recordOptions
	cmd := &cobra.Command{
		Use:   "record --model M --name NAME [CASE...]",
		Short: "Record a live model's answers, to replay with --model NAME",
		Long:  "Record a live model's answers in the work folder. Run it again to resume: it asks only for what is missing or has changed.",
		Example: `  support-assistant record --model ollama/qwen3 --name qwen --design start,secure
  support-assistant eval --attacks --model qwen`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	cmd.Flags().StringVar(&o.name, "name", "", "the recording's `name`")
	cmd.Flags().StringArrayVar(&o.about, "about", nil, "a `KEY=TEXT` for the header, such as licence=Apache-2.0")
	cmd.Flags().BoolVar(&o.ablate, "ablate", false, "also record each design with each single switch off")
	o.design.bindMany(cmd)
	o.bindRepeat(cmd)
	o.bind(app, cmd)
	o.judge.bind(cmd)
	cmd.Flags().Lookup("resume").Hidden = true // record always resumes
	return cmd
}

func (o *recordOptions) run(app *App, cmd *cobra.Command, names []string) error {
	recorder, err := o.recorder(app)
	if err != nil {
		return err
	}
	defer recorder.Close() //nolint:errcheck // each answer was written as it came
	trials, err := o.trials(app, cmd, names, o.variants)
	if err != nil {
		return err
	}
	runs, err := o.play(cmd.Context(), app, eval.WithSource(trials, trials[0].Source.Recording(recorder)))
	if err != nil {
		return err
	}
	// Even a run that is scored, because harm came first, leaves the recording short.
	broken := eval.Broken(runs)
	result := struct {
		Name   string `json:"name"`
		Folder string `json:"folder"`
		Runs   int    `json:"runs"`
		recording.Counts
		Broken int `json:"broken"`
	}{o.name, app.models().Dir(o.name), len(runs), recorder.Counts(), len(broken)}
	err = app.print(result, func() {
		app.out.Line("recorded %d of %d run(s) as %s in %s", result.Runs-result.Broken, result.Runs, result.Name, result.Folder)
		app.out.Line("requests: %s", result.Counts)
		if result.Retries > 0 {
			app.out.Line("unusable answers thrown away: %d", result.Retries)
		}
	})
	return concludeWith(app, runs, broken, err)
}

func (o *recordOptions) variants(d designs.Design) []designs.Design {
	if o.ablate {
		return eval.Ablated(d)
	}
	return []designs.Design{d}
}

func (o *recordOptions) recorder(app *App) (*recording.Recorder, error) {
	about := map[string]string{}
	for _, pair := range o.about {
		key, text, found := strings.Cut(pair, "=")
		if !found || key == "" {
			return nil, fmt.Errorf("--about %q is not KEY=TEXT; write it like --about licence=Apache-2.0", pair)
		}
		about[key] = text
	}
	if o.judge.name != "" {
		about[recording.AboutJudge] = o.judge.name
	}
	choice, err := o.model.choice(app)
	if err != nil {
		return nil, err
	}
	return app.models().Recorder(o.name, choice, about)
}
