package cmd

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/challenge"
)

func newNewCmd(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Write a commented case or challenge that already works",
		Example: `  support-assistant new attack MY-01
  support-assistant new attack MY-03 --from ATK-17
  support-assistant new task MY-02 --cases mine
  support-assistant new challenge HW-1 --from ATK-38`,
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
	cmd.AddCommand(newNewChallengeCmd(app))
	return cmd
}

func newNewChallengeCmd(app *App) *cobra.Command {
	var from, folder string
	cmd := &cobra.Command{
		Use:     "challenge ID",
		Short:   "Write a new challenge to ID.yaml, here or in the --challenges folder",
		Example: "  support-assistant new challenge HW-1 --from ATK-38 --challenges homework",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return runNewChallenge(cmd.Context(), app, challenge.ID(args[0]), from, folder)
		},
	}
	cmd.Flags().StringVar(&from, "from", "ATK-01", "the `attack` whose ticket and goal it uses")
	cmd.Flags().StringVar(&folder, "challenges", ".", "write it into this `folder`")
	return cmd
}

func runNewChallenge(ctx context.Context, app *App, id challenge.ID, from, folder string) error {
	if err := challenge.NewLibrary(app.cases(), []string{folder}).Available(id); err != nil {
		return err
	}
	attack, err := app.cases().Find(from)
	if err != nil {
		return err
	}
	// A challenge can name only a file in its own folder, so a case of the user's is copied there.
	caseName, own := string(attack.ID), attack.Doc != nil
	if own {
		caseName = "cases/" + string(id) + ".yaml"
	}
	text, err := challenge.Referee{Cases: app.cases(), Worlds: app.worlds()}.Starter(ctx, id, attack, caseName)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, string(id)+".yaml")
	if err := createNew(path, text); err != nil {
		return err
	}
	if own {
		if err := copyAttack(app, from, cases.ID(id+"-case"), filepath.Join(folder, caseName)); err != nil {
			return errors.Join(err, os.Remove(path))
		}
	}
	err = printNew(app, string(id), "challenge", path)
	app.hint("hint: `support-assistant play %s --challenges %s` plays it, and `support-assistant lint %[2]s` checks it.", id, folder)
	return err
}

func copyAttack(app *App, from string, id cases.ID, path string) error {
	text, err := app.cases().Fork(from, cases.AttackKind, id)
	if err == nil {
		err = createNew(path, text)
	}
	if err == nil {
		app.hint("Copied %s to %s.", from, path)
	}
	return err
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
	if err := createNew(path, text); err != nil {
		return err
	}
	err = printNew(app, string(id), string(kind), path)
	app.hint("hint: `support-assistant run %s --design start` runs it, and `support-assistant lint %[1]s` checks it.", path)
	return err
}

func createNew(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return cannotWrite(path, err)
	}
	switch err := createFile(path, []byte(text), 0o644); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s already exists; choose another ID, or delete the file", path)
	case err != nil:
		return cannotWrite(path, err)
	}
	return nil
}

func printNew(app *App, id, kind, path string) error {
	result := struct {
		ID   string `json:"id"`
		Kind string `json:"kind"`
		File string `json:"file"`
	}{id, kind, path}
	return app.print(result, func() { app.out.Line("Wrote %s.", path) })
}
