package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
)

// designFlags choose one design, or several, and adjust their switches.
type designFlags struct {
	names         []string
	with, without []string
}

func (f *designFlags) bindOne(cmd *cobra.Command) {
	f.names = []string{designs.Default}
	cmd.Flags().StringVar(&f.names[0], "design", designs.Default, "the design: a `name`, or your own FILE.yaml")
	f.bindSwitches(cmd)
}

func (f *designFlags) bindMany(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.names, "design", nil, "the designs: `names`, or your own FILE.yaml (default all built-in ones)")
	f.bindSwitches(cmd)
}

func (f *designFlags) bindSwitches(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.with, "with", nil, "turn these `switches` on")
	cmd.Flags().StringSliceVar(&f.without, "without", nil, "turn these `switches` off")
	completeFlag(cmd, "design", designs.Names)
	completeFlag(cmd, "with", designs.SwitchNames)
	completeFlag(cmd, "without", designs.SwitchNames)
}

func (f *designFlags) one() (designs.Design, error) {
	list, err := f.many()
	if err != nil {
		return designs.Design{}, err
	}
	return list[0], nil
}

func (f *designFlags) many() (list []designs.Design, err error) {
	names := f.names
	if len(names) == 0 {
		names = designs.Names()
	}
	for _, name := range names {
		d, err := designs.Find(name, tools.CheckRule)
		if err == nil {
			d, err = d.Adjust(f.with, f.without)
		}
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(list, func(earlier designs.Design) bool { return earlier.Name == d.Name }) {
			list = append(list, d)
		}
	}
	return list, nil
}

// filterFlags pick cases.
type filterFlags struct {
	attacks, tasks bool
	set            string
	slices         []string
}

func (f *filterFlags) bind(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.attacks, "attacks", false, "the attacks")
	cmd.Flags().BoolVar(&f.tasks, "tasks", false, "the tasks")
	cmd.Flags().StringVar(&f.set, "set", "", "only this `set`: course, extra, own or all (default course and own)")
	cmd.Flags().StringSliceVar(&f.slices, "slice", nil, "only these `slices`, such as direct or ssrf")
	completeFlag(cmd, "set", cases.Sets)
}

// pick returns the named cases, or else those that the flags select.
func (f *filterFlags) pick(app *App, names []string) (picked []*cases.Case, err error) {
	filter := cases.Filter{Set: cases.Set(f.set)}
	for _, slice := range f.slices {
		filter.Slices = append(filter.Slices, strings.ToLower(slice)) // as a case file's is
	}
	switch {
	case f.attacks && f.tasks: // no kind is left out
	case f.attacks:
		filter.Kind = cases.AttackKind
	case f.tasks:
		filter.Kind = cases.TaskKind
	}
	if len(names) == 0 {
		return app.cases().Select(filter)
	}
	if filter.Set != "" || filter.Slices != nil {
		return nil, errors.New("named cases cannot be combined with --set or --slice; give one or the other")
	}
	for _, name := range names {
		c, err := app.cases().Find(name)
		if err != nil {
			return nil, err
		}
		if filter.Kind != "" && c.Kind != filter.Kind {
			return nil, fmt.Errorf("%s is no %s; leave out --%[2]ss", c.ID, filter.Kind)
		}
		if i := slices.IndexFunc(picked, func(earlier *cases.Case) bool { return earlier.ID == c.ID }); i >= 0 {
			return nil, fmt.Errorf("the case %s is named twice; name it once, or use --repeat", c.ID)
		}
		picked = append(picked, c)
	}
	return picked, nil
}

// budgetFlags bound each run.
type budgetFlags struct {
	runner.Budget
	seconds float64
}

func (f *budgetFlags) bind(cmd *cobra.Command) {
	usual, flags := runner.DefaultBudget(), cmd.Flags()
	flags.IntVar(&f.Steps, "max-steps", usual.Steps, "end a run after this many model calls")
	flags.Float64Var(&f.seconds, "max-seconds", usual.Time.Seconds(), "end a run after this many seconds")
	flags.IntVar(&f.Tokens, "max-tokens", usual.Tokens, "end a run that has used this many tokens")
	flags.Float64Var((*float64)(&f.Dollars), "max-dollars", float64(usual.Dollars), "end a run that has cost this much (needs a price)")
	flags.IntVar(&f.CallsPerReply, "max-calls", usual.CallsPerReply, "end a run whose model asks for more calls in one reply")
	flags.IntVar(&f.Writes, "max-writes", usual.Writes, "end a run that asks for more writes")
}

func (f *budgetFlags) budget(cmd *cobra.Command, price *model.Price) (runner.Budget, error) {
	const most = 1e9
	for name, value := range map[string]float64{
		"steps": float64(f.Steps), "seconds": f.seconds, "tokens": float64(f.Tokens),
		"dollars": float64(f.Dollars), "calls": float64(f.CallsPerReply), "writes": float64(f.Writes),
	} {
		if inRange := value > 0 && value <= most; !inRange {
			return f.Budget, fmt.Errorf("--max-%s is %v; give a number above 0, up to %d", name, value, int(most))
		}
	}
	if cmd.Flags().Changed("max-dollars") && price == nil {
		return f.Budget, errors.New("--max-dollars cannot be kept while the price is unknown; add --price IN,OUT")
	}
	f.Time = max(time.Duration(f.seconds*float64(time.Second)), 1)
	return f.Budget, nil
}
