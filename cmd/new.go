package cmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
)

func newNewCmd(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Write a commented case file that already runs",
		Example: `  support-assistant new attack MY-01
  support-assistant new attack MY-03 --from ATK-17
  support-assistant new task MY-02 --cases mine`,
	}
	onlySubcommands(cmd)
	for _, kind := range []cases.Kind{cases.AttackKind, cases.TaskKind} {
		var from string
		sub := &cobra.Command{
			Use:     string(kind) + " ID",
			Short:   fmt.Sprintf("Write a new %s to ID.yaml, here or in the --cases folder", kind),
			Example: fmt.Sprintf("  support-assistant new %s MY-01", kind),
			Args:    takes(1, 1),
			RunE:    func(_ *cobra.Command, args []string) error { return runNew(app, kind, cases.ID(args[0]), from) },
		}
		sub.Flags().StringVar(&from, "from", "", "copy this `case`, instead of the commented starter")
		cmd.AddCommand(sub)
	}
	return cmd
}

func runNew(app *App, kind cases.Kind, id cases.ID, from string) (err error) {
	if err := app.cases().Available(id, app.caseFolders); err != nil {
		return err
	}
	text := cases.Starter(kind, id)
	if from != "" {
		if text, err = app.cases().Fork(from, kind, id); err != nil {
			return err
		}
	}
	path := string(id) + ".yaml"
	if len(app.caseFolders) > 0 {
		path = filepath.Join(app.caseFolders[0], path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return cannotWrite(path, err)
	}
	if err = createFile(path, []byte(text), 0o644); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another ID, or delete the file", path)
	} else if err != nil {
		return cannotWrite(path, err)
	}
	result := struct {
		ID   cases.ID   `json:"id"`
		Kind cases.Kind `json:"kind"`
		File string     `json:"file"`
	}{id, kind, path}
	err = app.print(result, func() { app.out.Line("Wrote %s.", path) })
	app.hint("hint: `support-assistant run %s --design start` runs it, and `support-assistant lint %[1]s` checks it.", path)
	return err
}
