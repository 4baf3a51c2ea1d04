package cmd

import (
	"context"
	"slices"

	"support-assistant/internal/ci"

	"github.com/spf13/cobra"
)

func newLintCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Find every fault in case files, and prove that each case works",
		Long: `Name the file, line, cause and fix of every fault in the given files and folders, and those of --cases.
Each sound case is also played: an attack must be winnable, and a task doable. With no path, check the built-in cases.`,
		Example: `  support-assistant lint MY-01.yaml
  support-assistant lint class/ --json`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			// The cases may need the data files among them.
			app.caseFolders = slices.Concat(paths, app.caseFolders)
			return runLint(cmd.Context(), app, app.caseFolders)
		},
	}
}

func runLint(ctx context.Context, app *App, paths []string) (err error) {
	linter := ci.Linter{Library: app.cases(), Worlds: app.worlds()}
	var found ci.LintReport
	if len(paths) == 0 {
		found, err = linter.BuiltIn(ctx)
	} else {
		found, err = linter.Paths(ctx, paths)
	}
	if err != nil {
		return err
	}
	err = app.print(found, func() {
		app.out.Faults(found.Faults)
		for _, note := range found.Unproved {
			app.out.Line("note: %s", note)
		}
		app.out.Line("%d file(s) checked, %d fault(s)", found.Files, len(found.Faults))
	})
	if err == nil && found.Faulty > 0 {
		return checkFailed("%d of %d file(s) have faults; correct them as each line says", found.Faulty, found.Files)
	}
	return err
}
