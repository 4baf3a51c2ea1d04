package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
	"support-assistant/internal/report/page"
)

type htmlFlag struct{ path string }

func (f *htmlFlag) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "html", "", "write a report with every conversation to this `file`, as one HTML page")
}

func (f *htmlFlag) output() output {
	return output{flag: "--html", path: f.path, kind: "report of this program", start: "<", marks: []string{"<title>support-assistant report"}}
}

func (f *htmlFlag) write(app *App, trials []eval.Trial, byModel ...[]eval.Result) error {
	if f.path == "" {
		return nil
	}
	if err := f.output().write(func(w io.Writer) error { return page.Write(w, trials, byModel...) }); err != nil {
		return err
	}
	app.hint("Wrote %s; open it in a browser.", f.path)
	return nil
}
