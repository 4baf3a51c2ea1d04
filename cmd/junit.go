package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/report"
)

type junitFlag struct{ path string }

func (f *junitFlag) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "junit", "", "write the runs to this `file` as JUnit XML")
}

func (f *junitFlag) prepare(*App, []eval.Trial) error { return writable(f.path) }

func (f *junitFlag) finish(_ *App, _ []eval.Trial, s eval.Summary) error {
	if f.path == "" {
		return nil
	}
	return writeFile(f.path, func(w io.Writer) error { return report.JUnit(w, s) })
}
