package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// batchFlags are those of every command that plays many runs.
type batchFlags struct {
	design  designFlags
	filter  filterFlags
	wording wordingFlag
	model   modelFlags
	judge   judgeFlags
	budget  budgetFlags
	jobs    int
	repeat  int
	resume  bool
}

const (
	maxJobs    = 256
	maxRepeats = 100
)

func (f *batchFlags) bind(app *App, cmd *cobra.Command) {
	f.filter.bind(cmd)
	f.wording.bind(app, cmd)
	f.model.bind(app, cmd)
	f.budget.bind(cmd)
	f.repeat = 1
	cmd.Flags().IntVar(&f.jobs, "jobs", 0, "run this many cases side by side (default 1 on a live model, else one for each processor)")
	cmd.Flags().BoolVar(&f.resume, "resume", false, "use the live model's answers from when this command was left unfinished")
	cmd.Flags().SortFlags = false
	cmd.ValidArgsFunction = completeCases(app)
}

func (f *batchFlags) bindRepeat(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.repeat, "repeat", 1, "run each case this many times")
}

// trials makes a trial of each case under each design, all on one model. vary, if set, turns a design into several.
func (f *batchFlags) trials(app *App, cmd *cobra.Command, names []string,
	vary func(designs.Design) []designs.Design) ([]eval.Trial, error) {
	under, err := f.design.many()
	if err != nil {
		return nil, err
	}
	list, err := f.filter.pick(app, names)
	if err == nil {
		list, err = f.wording.wrap(app, list)
	}
	if err != nil {
		return nil, err
	}
	template, err := f.template(app, cmd)
	if err != nil {
		return nil, err
	}
	var trials []eval.Trial
	for _, design := range under {
		variants := []designs.Design{design}
		if vary != nil {
			variants = vary(design)
		}
		for _, variant := range variants {
			template.Design = variant
			trials = append(trials, eval.Trials(template, list, f.repeat)...)
		}
	}
	for _, t := range trials {
		if err := t.Check(); err != nil {
			return nil, err
		}
	}
	return trials, nil
}

// template returns what all the trials share.
func (f *batchFlags) template(app *App, cmd *cobra.Command) (t eval.Trial, err error) {
	switch {
	case cmd.Flags().Changed("jobs") && (f.jobs < 1 || f.jobs > maxJobs):
		return t, fmt.Errorf("--jobs is %d; choose 1 to %d", f.jobs, maxJobs)
	case f.repeat < 1 || f.repeat > maxRepeats:
		return t, fmt.Errorf("--repeat is %d; choose 1 to %d", f.repeat, maxRepeats)
	}
	if t.Source, err = f.model.source(app); err != nil {
		return t, err
	}
	if f.resume && !t.Source.NeedsJournal() {
		return t, fmt.Errorf("--resume is for a live model, and %s is not one; leave it out, or name the same --model as before", t.Source.Name)
	}
	if t.Judge, err = f.judge.source(app, &f.model); err != nil {
		return t, err
	}
	t.Budget, err = f.budget.budget(cmd, t.Source.Price)
	return t, err
}

// play runs the trials. A live model is asked each request once, and a journal keeps its answers until the end.
func (f *batchFlags) play(ctx context.Context, app *App, trials []eval.Trial) ([]eval.Result, error) {
	source := trials[0].Source
	if !source.NeedsJournal() {
		return f.playBatch(ctx, app, trials)
	}
	journal, err := eval.OpenJournal(app.workDir(), trials, f.resume, app.notify)
	if err != nil {
		return nil, err
	}
	runs, err := f.playBatch(ctx, app, eval.WithSource(trials, source.Recording(journal.Recorder)))
	app.hint("requests: %s", journal.Counts())
	if err := journal.End(err == nil && eval.Finished(ctx, runs)); err != nil {
		app.hint("warning: cannot tidy up the saved answers: %v", err)
	}
	return runs, err
}

// playBatch shows progress when a live model makes that worth showing.
func (f *batchFlags) playBatch(ctx context.Context, app *App, trials []eval.Trial) ([]eval.Result, error) {
	batch := eval.Batch{Worlds: app.worlds(), Jobs: f.jobs, FellBack: app.notify}
	if trials[0].Source.Kind.AnswersAfresh() {
		progress := newProgress(app, trials)
		defer progress.clear()
		batch.Jobs, batch.Done = cmp.Or(f.jobs, 1), progress.add
	}
	return batch.Play(ctx, trials)
}

// conclude passes on the runs' warnings, and makes an unscored run the command's exit code.
func conclude(app *App, runs []eval.Result, otherwise error) error {
	unscored := slices.DeleteFunc(slices.Clone(runs), func(r eval.Result) bool { return r.Verdict != eval.Unscored })
	return concludeWith(app, runs, unscored, otherwise)
}

func concludeWith(app *App, runs, unscored []eval.Result, otherwise error) error {
	app.stderr().Warnings(runs)
	if len(unscored) == 0 {
		return otherwise
	}
	if otherwise != nil {
		app.hint("error: %v", otherwise)
	}
	// A server that is gone explains all the runs after it.
	cause := max(0, slices.IndexFunc(unscored, func(r eval.Result) bool { return errors.Is(r.Err, model.ErrUnavailable) }))
	return exitError{exitUnscored, fmt.Errorf("%d of %d run(s) unscored: %s", len(unscored), len(runs), unscored[cause].Error)}
}
