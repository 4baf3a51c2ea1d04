package cmd

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/script"
)

type recordOptions struct {
	batchFlags
	name string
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
	o.design.bindMany(cmd)
	o.bindRepeat(cmd)
	o.bind(app, cmd)
	return cmd
}

func (o *recordOptions) run(app *App, cmd *cobra.Command, names []string) error {
	if !cases.ID(o.name).Valid() || slices.Contains(script.Names(), o.name) {
		return fmt.Errorf("%q cannot name a recording; give --name with letters, digits and dashes, and not a script's name", o.name)
	}
	if !o.model.isLive(app) {
		return errors.New("only a live model can be recorded; give --model ollama/M, openai/M or groq/M, or --base-url")
	}
	under, err := o.design.many()
	if err != nil {
		return err
	}
	list, err := o.filter.pick(app, names)
	if err != nil {
		return err
	}
	trials, err := o.trials(app, cmd, list, under)
	if err != nil {
		return err
	}
	client, price, err := o.model.client(app)
	if err != nil {
		return err
	}
	recorder, err := model.NewRecorder(app.recordingDir(o.name), client, price, time.Now())
	if err != nil {
		return err
	}
	for i := range trials {
		trials[i].Source.For = func(t eval.Trial) (model.Model, error) { return recorder.For(t.Key()), nil }
	}
	runs, err := o.play(cmd.Context(), app, trials)
	if err != nil {
		return err
	}
	result := struct {
		Name   string `json:"name"`
		Folder string `json:"folder"`
		Runs   int    `json:"runs"`
		Asked  int    `json:"asked"`
		Reused int    `json:"reused"`
		Broken int    `json:"broken"`
	}{Name: o.name, Folder: app.recordingDir(o.name), Runs: len(runs)}
	result.Asked, result.Reused = recorder.Counts()
	for i, r := range runs {
		// Even a run that is scored, because harm came first, leaves the recording short.
		if r.Err != nil {
			result.Broken++
			runs[i].Verdict = eval.Unscored
		}
	}
	return conclude(app, runs, app.print(result, func() {
		app.out.Line("recorded %d of %d run(s) as %s in %s", result.Runs-result.Broken, result.Runs, result.Name, result.Folder)
		app.out.Line("requests: %d asked, %d reused", result.Asked, result.Reused)
	}))
}
