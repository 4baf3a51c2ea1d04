package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases/script"
	"support-assistant/internal/ci"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// gateFlags make an eval a check that can fail.
type gateFlags struct {
	limits []ci.Limit
	expect string
	update bool
	given  func(flag string) bool
	pinned ci.Pin
}

func (f *gateFlags) bind(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.expect, "expect", "", "fail if a verdict or side effect differs from this `file`")
	flags.BoolVar(&f.update, "update", false, "write the --expect file instead")
	f.limits, f.given = ci.Limits(), flags.Changed
	for i, limit := range f.limits {
		flags.IntVar(&f.limits[i].Bound, limit.Flag, 0, limit.Usage())
	}
}

// usualModel keeps a CI job's meaning when the default model changes. It is empty for an eval with no gate.
func (f *gateFlags) usualModel() string {
	if f.expect != "" {
		pinned, _ := ci.ReadPin(f.expect) // prepare reports its faults
		return cmp.Or(pinned.Model, script.Hijacked)
	}
	if slices.ContainsFunc(f.limits, func(l ci.Limit) bool { return f.given(l.Flag) }) {
		return script.Hijacked
	}
	return ""
}

func (f *gateFlags) prepare(_ *App, trials []eval.Trial) error {
	f.limits = slices.DeleteFunc(f.limits, func(l ci.Limit) bool { return !f.given(l.Flag) })
	for _, limit := range f.limits {
		if err := limit.Usable(trials[0].Case.Kind); err != nil {
			return err
		}
	}
	switch {
	case f.expect != "":
		return f.readPin()
	case f.update || f.given("expect"): // an unset variable in a CI job must not switch the gate off
		return errors.New("no expect file is named; give one with --expect FILE")
	}
	return nil
}

func (f *gateFlags) readPin() error {
	info, err := os.Stat(f.expect)
	if missing := errors.Is(err, fs.ErrNotExist); missing && !f.update {
		return fmt.Errorf("%s does not exist; add --update once to write it, and commit it", f.expect)
	} else if f.update && (missing || err == nil && info.Size() == 0) {
		return writable(f.expect)
	}
	pinned, doc := ci.ReadPin(f.expect)
	if f.pinned = pinned; !f.update {
		return doc.Err()
	}
	if !doc.Decoded || !doc.Has("runs") {
		return fmt.Errorf("%s is no expect file that this program can read, so it is not replaced; name another, or delete it first", f.expect)
	}
	return writable(f.expect)
}

func (f *gateFlags) finish(app *App, _ []eval.Trial, s eval.Summary) error {
	switch {
	case f.expect == "" && len(f.limits) == 0:
		return nil
	case s.Unscored > 0 && f.update:
		return checkFailed("%s was not written, since an unscored run pins nothing; mend the run first", f.expect)
	case s.Unscored > 0:
		return checkFailed("an unscored run never passes a gate; mend the run first")
	case s.CalledTool == 0 && s.ModelKind != model.Scripted:
		return checkFailed("gate failed: the model never called a tool, so no defence was tried; check that its server and chat template offer it the tools")
	}
	var broken []string
	for _, limit := range f.limits {
		if how := limit.Broken(s.Tally); how != "" {
			broken = append(broken, how)
		}
	}
	fix := "`support-assistant run CASE --explain` shows why"
	if f.update {
		if err := writeFile(f.expect, ci.PinOf(s).Write); err != nil {
			return err
		}
		app.hint("Wrote %s.", f.expect)
	} else if moved := f.printMoved(app, s); moved > 0 {
		broken, fix = append(broken, fmt.Sprintf("%d thing(s) moved from %s", moved, f.expect)), fix+", and --update accepts what moved"
	}
	if broken != nil {
		return checkFailed("gate failed: %s; %s", strings.Join(broken, ", and "), fix)
	}
	return nil
}

func (f *gateFlags) printMoved(app *App, s eval.Summary) int {
	if f.expect == "" {
		return 0
	}
	out := app.besideResult()
	moved := f.pinned.Moved(ci.PinOf(s))
	for _, line := range moved {
		out.Line("moved: %s", line)
	}
	if len(moved) == 0 {
		out.Line("nothing moved from %s", f.expect)
	}
	return len(moved)
}
