package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/designs"
	"support-assistant/internal/report"
)

func newDesignsCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "designs",
		Short:   "List the designs and their switches",
		Example: "  support-assistant designs",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return app.print(designs.All(), func() { printDesigns(app.out) })
		},
	}
}

func printDesigns(out report.Printer) {
	about := [][]string{{"design", "what it is"}}
	grid := [][]string{append(append([]string{"switch"}, designs.Names()...), "when on")}
	for _, d := range designs.All() {
		about = append(about, []string{d.Name, d.About})
	}
	for _, s := range designs.Switches() {
		row := []string{string(s.Name)}
		for _, d := range designs.All() {
			row = append(row, map[bool]string{true: "on", false: "-"}[d.Has(s.Name)])
		}
		grid = append(grid, append(row, s.About))
	}
	out.Table(about)
	out.Line("")
	out.Table(grid)
}
