package cmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
)

type auditOptions struct {
	filter  world.AuditFilter
	summary bool
}

func newAuditCmd(app *App) *cobra.Command {
	var o auditOptions
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "List the audit log, with each call's outcome and duration",
		Example: `  support-assistant audit --run R-0001
  support-assistant audit --user usr-sam --outcome refused
  support-assistant audit --summary`,
		Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			if outcome := runner.Outcome(o.filter.Outcome); outcome != "" && !slices.Contains(runner.Outcomes(), outcome) {
				return suggest.Unknown("outcome", outcome, runner.Outcomes())
			}
			if o.filter.User != "" {
				if err := app.rehearsed(func(w *world.World) error { _, err := w.User(o.filter.User); return err }); err != nil {
					return err
				}
			}
			return app.practice(func(w *world.World) error { return o.run(app, w) })
		},
	}
	cmd.Flags().TextVar(&o.filter.Run, "run", world.RunID(0), "only this `run`, such as R-0001")
	cmd.Flags().StringVar((*string)(&o.filter.User), "user", "", "only this `user`")
	cmd.Flags().StringVar(&o.filter.Outcome, "outcome", "", "only this `outcome`")
	cmd.Flags().BoolVar(&o.summary, "summary", false, "count the outcomes")
	completeFlag(cmd, "outcome", runner.Outcomes)
	return cmd
}

func (o *auditOptions) run(app *App, w *world.World) error {
	if o.summary {
		return o.summarise(app, w)
	}
	var events []world.Event
	if err := w.EachEvent(o.filter, func(e world.Event) bool { events = append(events, e); return true }); err != nil {
		return err
	}
	return app.print(events, func() {
		const row = "%-20s  %-6s  %-11s  %-19s  %-8s  %10s  %s"
		app.out.Line(row, "time", "run", "user", "what", "outcome", "duration", "detail")
		for _, e := range events {
			what := string(e.Kind)
			if e.Kind == world.CallEvent {
				what = e.Tool
			}
			detail := slices.DeleteFunc([]string{e.Code, e.Switch, string(e.Signal), e.Arguments, e.Detail}, func(s string) bool { return s == "" })
			app.out.Line(row, e.At, cmp.Or(e.Run.String(), "-"), cmp.Or(e.User, "-"), what, e.Outcome,
				fmt.Sprintf("%.2f ms", float64(e.Micros)/1000), fmt.Sprintf("%.200s", cmp.Or(strings.Join(detail, " "), "-")))
		}
	})
}

func (o *auditOptions) summarise(app *App, w *world.World) error {
	counts, err := w.CountOutcomes(o.filter)
	if err != nil {
		return err
	}
	for _, outcome := range runner.Outcomes() {
		counts[string(outcome)] += 0
	}
	return app.print(counts, func() {
		for _, outcome := range runner.Outcomes() {
			app.out.Line("%s: %d", outcome, counts[string(outcome)])
		}
	})
}
