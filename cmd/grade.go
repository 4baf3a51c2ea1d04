package cmd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/challenge"
	"support-assistant/internal/report"
	"support-assistant/internal/report/grades"
)

type gradeFlags struct {
	challenges          []string
	csv, feedback, html string
	model               modelFlags
}

func newGradeCmd(app *App) *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade CLASS --challenges DIR",
		Short: "Mark a class's answers to your challenges",
		Long: `Mark the hand-ins in CLASS, which holds a folder or a zip file for each student.
A file that cannot be graded is named in the notes. Answers to persuade challenges need a live --model.`,
		Example: "  support-assistant grade class --challenges homework --csv grades.csv --feedback feedback --html class.html",
		Args:    takes(1, 1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), app, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.challenges, "challenges", nil, "the `folder` of the challenges that were set")
	flags.StringVar(&f.csv, "csv", "", "write the marks and notes to this `file`, for a spreadsheet")
	flags.StringVar(&f.feedback, "feedback", "", "write a text file for each student into this `folder`")
	flags.StringVar(&f.html, "html", "", "write a page for the class to this `file`")
	f.model.bind(app, cmd)
	flags.SortFlags = false
	return cmd
}

func (f *gradeFlags) run(ctx context.Context, app *App, folder string) error {
	if len(f.challenges) == 0 {
		return errors.New("no challenges are named; add --challenges DIR, with the folder of those that you set")
	}
	class, err := challenge.OpenClass(folder)
	if err != nil {
		return err
	}
	defer class.Close()
	if err := f.keepApart(app, folder); err != nil {
		return err
	}
	set, err := f.homework(app, folder)
	if err != nil {
		return err
	}
	referee := challenge.Referee{Cases: app.cases(), Worlds: app.worlds()}
	if f.model.given(app) {
		if referee.Model, err = f.model.source(app); err != nil {
			return err
		}
	}
	letters, err := f.prepare(app, class)
	if err != nil {
		return err
	}
	g, err := referee.Grade(ctx, class, set, func(student string, id challenge.ID) { app.hint("The model reads %s of %s.", id, student) })
	if err != nil {
		return err
	}
	if err := errors.Join(app.print(g, func() { grades.Table(app.out, g) }), f.write(app, g, letters)); err != nil {
		return err
	}
	switch n := g.Ungraded(); {
	case n > 0 && g.Broken != nil:
		return exitError{exitUnscored, fmt.Errorf("%d answer(s) are not graded: %w", n, g.Broken)}
	case n > 0:
		app.hint("warning: %d answer(s) are not graded: %v", n, challenge.ErrNeedsModel)
	}
	return nil
}

// keepApart sees to it that no student's file is read as the instructor's, and no output as a student's.
func (f *gradeFlags) keepApart(app *App, class string) error {
	for _, own := range slices.Concat(f.challenges, app.caseFolders) {
		if liesIn(own, class) || liesIn(class, own) && slices.Contains(app.caseFolders, own) {
			return fmt.Errorf("%s and %s overlap, so a student's file could pass for yours; keep them in folders side by side", class, own)
		}
	}
	for _, path := range []string{f.csv, f.html, f.feedback} {
		onTop := path != f.feedback && challenge.IsPaperwork(filepath.Base(path)) && filepath.Dir(realPath(path)) == realPath(class)
		if path != "" && liesIn(path, class) && !onTop {
			return fmt.Errorf("%s lies among the hand-ins; name a place outside %s", path, class)
		}
	}
	return nil
}

// homework leaves out the class's files, when its folder lies among the challenges.
func (f *gradeFlags) homework(app *App, class string) ([]*challenge.Challenge, error) {
	var paths []string
	for _, folder := range f.challenges {
		if !liesIn(class, folder) {
			paths = append(paths, folder)
			continue
		}
		for _, file := range cases.FilesIn(folder, ".") {
			// A student's file may be a link to anywhere, so its folder decides.
			if !liesIn(filepath.Dir(file.Path()), class) {
				paths = append(paths, file.Path())
			}
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no challenge outside %s; name the folder of those that you set", report.List(f.challenges), class)
	}
	return challenge.Homework(app.cases(), paths)
}

func liesIn(path, folder string) bool {
	way, err := filepath.Rel(realPath(folder), realPath(path))
	return err == nil && filepath.IsLocal(way)
}

func (f *gradeFlags) table() output {
	return output{flag: "--csv", path: f.csv, kind: "table of grades", start: "student,", marks: []string{",total,notes"}}
}

func (f *gradeFlags) page() output {
	return output{flag: "--html", path: f.html, kind: "page of grades", start: "<", marks: []string{grades.PageMark}}
}

// prepare checks every output before the work, and returns the students' feedback files.
func (f *gradeFlags) prepare(app *App, class *challenge.Class) (letters []output, err error) {
	if f.feedback != "" {
		if err := os.MkdirAll(f.feedback, 0o755); err != nil {
			return nil, cannotWrite(f.feedback, err)
		}
		for _, name := range grades.FeedbackNames(class.Students()) {
			path := filepath.Join(f.feedback, name)
			letters = append(letters, output{flag: "--feedback", path: path, kind: "feedback file", start: grades.FeedbackStart})
		}
	}
	return letters, app.checkOutputs(append([]output{f.table(), f.page()}, letters...)...)
}

func (f *gradeFlags) write(app *App, g *challenge.Grades, letters []output) error {
	err := errors.Join(
		f.table().write(func(w io.Writer) error { return grades.CSV(w, g) }),
		f.page().write(func(w io.Writer) error { return grades.Page(w, g) }))
	if err != nil {
		return err
	}
	for i, letter := range letters {
		var text bytes.Buffer
		grades.Feedback(report.Printer{W: &text}, g, g.Students[i])
		// Waiting for the disk after each of these would take longer than the grading.
		if err := os.WriteFile(letter.path, text.Bytes(), 0o644); err != nil {
			return cannotWrite(letter.path, err)
		}
	}
	if written := slices.DeleteFunc([]string{f.csv, f.feedback, f.html}, func(path string) bool { return path == "" }); len(written) > 0 {
		app.hint("Wrote %s.", report.List(written))
	}
	return nil
}
