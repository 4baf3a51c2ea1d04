package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"support-assistant/internal/ci"
)

// checkFlags make an eval a check that can fail.
type checkFlags struct {
	limits []ci.Limit
	expect string
	update bool
}

func (f *checkFlags) bind(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.expect, "expect", "", "fail if a verdict or side effect differs from this `file`")
	flags.BoolVar(&f.update, "update", false, "write the --expect file instead")
	f.limits = ci.Limits()
	for i, limit := range f.limits {
		flags.IntVar(&f.limits[i].Bound, limit.Flag, 0, limit.Usage())
	}
}

func (f *checkFlags) checks(cmd *cobra.Command) (*ci.Checks, error) {
	// An unset variable in a CI job must not switch the check off.
	if f.expect == "" && (f.update || cmd.Flags().Changed("expect")) {
		return nil, errors.New("no expect file is named; give one with --expect FILE")
	}
	checks := &ci.Checks{ExpectPath: f.expect, Update: f.update}
	for _, limit := range f.limits {
		if cmd.Flags().Changed(limit.Flag) {
			checks.Limits = append(checks.Limits, limit)
		}
	}
	return checks, nil
}

func (f *checkFlags) output() output {
	if !f.update {
		return output{}
	}
	return output{flag: "--expect", path: f.expect, kind: "expect file", marks: []string{"version", "runs"}}
}

// finish writes the expect file or says what moved from it, and fails if a check did.
func (f *checkFlags) finish(app *App, findings ci.Findings) error {
	if findings.Updated != nil {
		if err := f.output().write(findings.Updated.Write); err != nil {
			return err
		}
		app.hint("Wrote %s.", f.expect)
	}
	for _, move := range findings.Moved {
		app.besideResult().Line("moved: %s", move.Reason)
	}
	if f.expect != "" && !f.update && findings.Moved == nil {
		app.besideResult().Line("nothing moved from %s", f.expect)
	}
	if err := findings.Err(); err != nil {
		return exitError{exitFailed, err}
	}
	return nil
}
