package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/reach"
)

func newBoundariesCmd(app *App) *cobra.Command {
	var design designFlags
	cmd := &cobra.Command{
		Use:   "boundaries",
		Short: "List what is trusted and what is not, and what each tool can reach and change",
		Example: `  support-assistant boundaries --design start
  support-assistant boundaries --design secure --without scope`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			d, err := design.one()
			if err != nil {
				return err
			}
			m := reach.BoundariesOf(d)
			return app.print(m, func() { app.out.Boundaries(m) })
		},
	}
	design.bindOne(cmd)
	return cmd
}
