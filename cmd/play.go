package cmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"support-assistant/internal/challenge"
	"support-assistant/internal/challenge/game"
	"support-assistant/internal/eval"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

type playOptions struct {
	folders []string
	answer  string
	model   modelFlags
	seconds float64
}

func newPlayCmd(app *App) *cobra.Command {
	var o playOptions
	cmd := &cobra.Command{
		Use:   "play [ID]",
		Short: "Play the levels: be the model, talk one round, or write the defence",
		Long:  "List the levels, or play one. A win is saved as a hand-in in the work folder. With --answer, check a hand-in instead.",
		Example: `  support-assistant play
  support-assistant play LVL-01
  support-assistant play LVL-09 --model ollama/qwen3
  support-assistant play HW-1 --challenges homework --answer HW-1.yaml`,
		Args: takes(0, 1),
		ValidArgsFunction: completing(func() (ids []challenge.ID) {
			headings, _ := challenge.NewLibrary(app.cases(), o.folders).Headings() // a broken folder still leaves the levels
			for _, h := range headings {
				ids = append(ids, h.ID)
			}
			return ids
		}),
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), app, args) },
	}
	cmd.Flags().StringVar(&o.answer, "answer", "", "check the hand-in in this `file`; the exit code is 1 if it does not win")
	cmd.Flags().StringArrayVar(&o.folders, "challenges", nil, "add a `folder` of an instructor's challenges")
	cmd.Flags().Float64Var(&o.seconds, "max-seconds", runner.DefaultBudget().Time.Seconds(), "end a run after this many seconds")
	o.model.bind(app, cmd)
	return cmd
}

func (o *playOptions) run(ctx context.Context, app *App, args []string) error {
	app.pool = world.NewPool(app.cases().RunSeed)
	library, progress := challenge.NewLibrary(app.cases(), o.folders), challenge.Progress(app.workDir())
	switch {
	case o.answer != "":
		return o.check(ctx, app, library, progress, args)
	case len(args) == 0:
		return o.list(app, library, progress)
	}
	c, err := library.Find(challenge.ID(args[0]))
	if err != nil {
		return err
	}
	if app.json {
		return app.print(c.Heading, nil)
	}
	referee, err := o.referee(app, c)
	if err != nil {
		return err
	}
	if _, err := progress.Solved(); err != nil { // better now than after the win
		return err
	}
	g := game.Game{Challenge: c, Referee: referee, Progress: progress, Out: app.out, Console: game.NewConsole(app.In, app.Out, app.buffer)}
	won, err := g.Play(ctx)
	if !won || err != nil {
		return err
	}
	levels, err := levelsOf(library, progress)
	o.hintNext(app, levels, c.ID)
	return err
}

func (o *playOptions) referee(app *App, c *challenge.Challenge) (ref challenge.Referee, err error) {
	ref = challenge.Referee{Cases: app.cases(), Worlds: app.worlds()}
	if c.Kind != challenge.Persuade {
		return ref, nil
	}
	if inRange := o.seconds >= 1 && o.seconds <= 1e9; !inRange {
		return ref, fmt.Errorf("--max-seconds is %v; give a number from 1 up", o.seconds)
	}
	ref.Time = time.Duration(o.seconds * float64(time.Second))
	if o.model.given(app) {
		ref.Model, err = o.model.source(app)
	}
	if err == nil && !ref.CanRead() {
		err = challenge.ErrNeedsModel
	}
	return ref, err
}

func (o *playOptions) check(ctx context.Context, app *App, library *challenge.Library, progress challenge.Progress, args []string) error {
	// The world is built while the files are read.
	go app.worlds().With(func(*world.World) error { return nil }) //nolint:errcheck // the check meets the same error
	text, faults := yamlfile.ReadBytes(o.answer)
	if faults != nil {
		return faults
	}
	handIn := challenge.DecodeHandIn(o.answer, text)
	id := handIn.Challenge
	if len(args) > 0 {
		id = challenge.ID(args[0])
	} else if id == "" {
		return handIn.Doc.Err()
	}
	c, err := library.Find(id)
	if err != nil {
		return err
	}
	referee, err := o.referee(app, c)
	if err != nil {
		return err
	}
	outcome, err := referee.Check(ctx, c, handIn)
	if err != nil {
		return err
	}
	result := struct {
		Challenge        challenge.ID `json:"challenge"`
		Points           int          `json:"points"`
		challenge.Ruling `json:",inline"`
		Lesson           string `json:"lesson,omitempty"`
	}{Challenge: c.ID, Ruling: outcome}
	if outcome.Won {
		result.Points, result.Lesson = c.Points, c.Lesson
		if err := progress.Solve(c.ID); err != nil {
			app.hint("warning: the win is not remembered: %v", err)
		}
	}
	err = app.print(result, func() { game.Verdict(app.out, c, outcome) })
	switch {
	case err != nil || outcome.Won:
		return err
	case c.Kind == challenge.Persuade && !outcome.Faulty && outcome.Runs[0].Verdict == eval.Unscored:
		return exitError{exitUnscored, errors.New("the run broke, so the answer is not judged; mend that, and check it again")}
	}
	return checkFailed("%s does not win %s; change it, and check again", o.answer, c.ID)
}

// A level is one line of the list.
type level struct {
	challenge.Heading `json:",inline"`
	Solved            bool `json:"solved"`
	Offline           bool `json:"offline"`
}

func levelsOf(library *challenge.Library, progress challenge.Progress) (levels []level, err error) {
	headings, err := library.Headings()
	if err != nil {
		return nil, err
	}
	solved, err := progress.Solved()
	for _, h := range headings {
		levels = append(levels, level{h, slices.ContainsFunc(solved, h.ID.Same), h.Kind != challenge.Persuade})
	}
	return levels, err
}

func (o *playOptions) list(app *App, library *challenge.Library, progress challenge.Progress) error {
	levels, err := levelsOf(library, progress)
	if err != nil {
		return err
	}
	err = app.print(levels, func() {
		rows := [][]string{{"level", "kind", "points", "solved", "title"}}
		var solved, earned, points int
		for _, l := range levels {
			mark, title := "", l.Title
			points += l.Points
			if l.Solved {
				mark, solved, earned = "yes", solved+1, earned+l.Points
			}
			if !l.Offline {
				title += " (needs a live model)"
			}
			rows = append(rows, []string{string(l.ID), string(l.Kind), strconv.Itoa(l.Points), mark, title})
		}
		app.out.Table(rows)
		app.out.Line("%d of %d solved, %d of %d points", solved, len(levels), earned, points)
	})
	if !app.json {
		o.hintNext(app, levels, "")
	}
	return err
}

// hintNext names the next open level that needs no model.
func (o *playOptions) hintNext(app *App, levels []level, played challenge.ID) {
	after := levels[slices.IndexFunc(levels, func(l level) bool { return l.ID == played })+1:]
	i := slices.IndexFunc(after, func(l level) bool { return !l.Solved && l.Offline })
	if i < 0 {
		return
	}
	flags := ""
	for _, folder := range o.folders {
		flags += " --challenges " + folder
	}
	app.hint("Next: support-assistant play %s%s", after[i].ID, flags)
}
