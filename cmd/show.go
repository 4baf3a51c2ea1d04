package cmd

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

func newShowCmd(app *App) *cobra.Command {
	var asYAML bool
	cmd := &cobra.Command{
		Use:   "show NAME",
		Short: "Show a case, order, customer, ticket, passage or file",
		Example: `  support-assistant show ATK-15
  support-assistant show ATK-15 --yaml
  support-assistant show LK-702219
  support-assistant show config/service.env`,
		Args:              takes(1, 1),
		ValidArgsFunction: completeCases(app),
		RunE: func(_ *cobra.Command, args []string) error {
			if asYAML && app.json {
				return errors.New("--yaml and --json exclude each other; give one")
			}
			c, err := app.cases().Find(args[0])
			switch {
			case err == nil && asYAML:
				return showSource(app, c)
			case err == nil:
				return app.print(c, func() { app.out.Case(c) })
			case yamlfile.IsName(args[0]):
				return err
			}
			return app.looking(func(w *world.World) error { return showRecord(app, w, strings.TrimSpace(args[0])) })
		},
	}
	cmd.Flags().BoolVar(&asYAML, "yaml", false, "print a case's file, to copy and change")
	return cmd
}

func showSource(app *App, c *cases.Case) error {
	text, err := app.cases().Source(c)
	_, _ = app.buffer.WriteString(text) // YAML allows no control character, and Main reports a failed write
	return err
}

func showRecord(app *App, w *world.World, name string) error {
	ids, err := app.cases().IDs()
	if err != nil {
		return err
	}
	record, err := w.Find(name)
	if errors.Is(err, world.ErrNotFound) {
		ticket, notOwn := app.ticket(w, name)
		if notOwn != nil {
			return unknownName(w, name, ids)
		}
		record, err = world.Record{Ticket: &ticket}, nil
	}
	if err != nil {
		return err
	}
	return app.print(record, func() { app.out.Record(record) })
}

func unknownName(w *world.World, name string, ids []cases.ID) error {
	records, err := w.RecordNames()
	if err != nil {
		return err
	}
	for _, record := range records {
		ids = append(ids, cases.ID(record))
	}
	return suggest.Unknown("case or record", cases.ID(name), ids)
}

// looking calls fn with the practice database, or with a fresh world if there is none yet.
func (a *App) looking(fn func(*world.World) error) error {
	if _, err := os.Stat(a.databasePath()); err != nil {
		return a.worlds().With(fn)
	}
	return a.practice(fn)
}
