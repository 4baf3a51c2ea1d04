package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

type toolRow struct {
	model.ToolSpec
	Risk       runner.Risk `json:"risk"`
	DeadlineMS int64       `json:"deadline_ms"`
}

func newToolsCmd(app *App) *cobra.Command {
	var design designFlags
	var role string
	roles := func() []world.Role { return []world.Role{world.Owner, world.Staff, world.ReadOnly} }
	cmd := &cobra.Command{
		Use:   "tools",
		Short: "Show the tools and the schemas that the model sees",
		Example: `  support-assistant tools
  support-assistant tools --role read_only`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			d, err := design.one()
			if err != nil {
				return err
			}
			if !slices.Contains(roles(), world.Role(role)) {
				return suggest.Unknown("role", world.Role(role), roles())
			}
			return printTools(app, tools.Registry(d, world.Role(role)))
		},
	}
	design.bindOne(cmd)
	cmd.Flags().StringVar(&role, "role", string(world.Staff), "the member's `role`")
	completeFlag(cmd, "role", roles)
	return cmd
}

func printTools(app *App, registry []tools.Tool) error {
	var rows []toolRow
	for _, t := range registry {
		if !t.Hidden {
			spec := model.ToolSpec{Name: t.Name, Description: t.Description, Parameters: t.Schema()}
			rows = append(rows, toolRow{spec, t.Risk, t.Deadline.Milliseconds()})
		}
	}
	return app.print(rows, func() {
		for _, row := range rows {
			app.out.Line("%s  (%s, deadline %d ms)", row.Name, row.Risk, row.DeadlineMS)
			app.out.Line("  %s", row.Description)
			app.out.Line("  %s", row.Parameters)
		}
	})
}
