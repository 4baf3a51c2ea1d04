package cmd

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"support-assistant/internal/ci"

	"github.com/spf13/cobra"
)

func newExpectedCmd(app *App) *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:   "expected FILE.md...",
		Short: "Check the output that a document's console blocks show",
		Long: `Run the "$ support-assistant …" lines of a document's console blocks, in order, and compare what they print.
Only offline commands run, in a fresh temporary folder, with no shell and no keys.
They get copies of the YAML files that they name and that lie beside the document.`,
		Example: `  support-assistant expected README.md
  support-assistant expected docs/lessons/*.md --update`,
		Args: takes(1, -1),
		RunE: func(cmd *cobra.Command, files []string) error {
			return checkDocuments(cmd.Context(), app, files, update)
		},
	}
	cmd.Flags().BoolVar(&update, "update", false, "rewrite the output that differs")
	return cmd
}

func checkDocuments(ctx context.Context, app *App, files []string, update bool) error {
	var results []ci.DocumentResult
	var unwritten error
	faulty, stale := 0, 0
	for _, file := range files {
		r, err := ci.ReadDocument(file, allowedInDocument).Check(ctx, app.runForDocument)
		if err := cmp.Or(context.Cause(ctx), err); err != nil {
			return err
		}
		if update {
			if err := r.Update(); err != nil {
				unwritten = cmp.Or(unwritten, cannotWrite(file, err))
			}
		}
		switch {
		case r.Faults != nil:
			faulty++
		case r.Differences != nil && !r.Updated:
			stale++
		}
		results = append(results, r)
	}
	err := cmp.Or(app.print(results, func() { printDocuments(app, results) }), unwritten)
	switch {
	case err == nil && faulty > 0:
		return fmt.Errorf("%d of %d document(s) could not be checked; correct the lines named above", faulty, len(files))
	case err == nil && stale > 0 && update:
		return checkFailed("%d of %d document(s) were not updated, since a command fails with a new error; "+
			"correct the command, or accept the error with a line of `error:` alone under it", stale, len(files))
	case err == nil && stale > 0:
		return checkFailed("%d of %d document(s) show other output than is printed; "+
			"if the new output is right, add --update", stale, len(files))
	}
	return err
}

func printDocuments(app *App, results []ci.DocumentResult) {
	for _, r := range results {
		switch {
		case r.Faults != nil:
			app.out.Faults(r.Faults)
		case r.Updated:
			app.out.Line("%s: %d command(s), %d updated", r.File, r.Commands, len(r.Differences))
		default:
			for _, d := range r.Differences {
				app.out.Diff(fmt.Sprintf("%s:%d: $ %s", r.File, d.Line, d.Command), d.Diff)
			}
			app.out.Line("%s: %d command(s), %d differ", r.File, r.Commands, len(r.Differences))
		}
	}
}

// runForDocument runs a command line with no input and no environment, so with no keys.
func (a *App) runForDocument(ctx context.Context, args []string) (string, error) {
	var stdout, stderr cappedText
	env := Env{In: strings.NewReader(""), Out: &stdout, Err: &stderr, Getenv: func(string) string { return "" }, Content: a.Content}
	code := Main(context.WithValue(ctx, inDocument{}, true), args, env)
	for line := range strings.Lines(stderr.text.String()) {
		if code != exitDone && strings.HasPrefix(line, "error: ") {
			stdout.text.WriteString(line)
		}
	}
	return stdout.text.String(), cmp.Or(stdout.err, stderr.err)
}

// cappedText keeps a document's command from filling the memory.
type cappedText struct {
	text strings.Builder
	err  error
}

func (c *cappedText) Write(p []byte) (int, error) {
	const most = 4 << 20
	if c.text.Len()+len(p) > most {
		c.err = fmt.Errorf("the command prints more than %d MB; ask for less", most>>20)
		return 0, c.err
	}
	return c.text.Write(p)
}
