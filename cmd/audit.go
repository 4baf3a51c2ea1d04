package cmd

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"support-assistant/internal/report"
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
				if err := app.beforeFirstUse(o.checkUser); err != nil {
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

func (o *auditOptions) checkUser(w *world.World) error {
	if o.filter.User == "" {
		return nil
	}
	_, err := w.User(o.filter.User)
	return err
}

func (o *auditOptions) run(app *App, w *world.World) error {
	if err := o.checkUser(w); err != nil {
		return err
	}
	if o.summary {
		return o.summarise(app, w)
	}
	var failed error // kept apart, since the JSON encoder would wrap it in words of its own
	log := report.Stream[world.Event](func(visit func(world.Event) error) error {
		failed = w.EachEvent(o.filter, visit)
		return failed
	})
	err := app.print(log, func() { _ = app.out.Audit(log) })
	return cmp.Or(failed, err)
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
