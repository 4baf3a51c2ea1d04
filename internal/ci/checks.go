package ci

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// Checks are what an eval must meet. Call Prepare before the runs, and Apply after them.
type Checks struct {
	Limits []Limit
	// ExpectPath names the expect file, if there is one. With Update it is written instead of compared.
	ExpectPath string
	Update     bool
	expect     ExpectFile
}

// Any reports whether there is anything to check.
func (c *Checks) Any() bool { return c.ExpectPath != "" || len(c.Limits) > 0 }

// Model keeps a CI job's meaning when the default model changes. It is empty for an eval with no check.
func (c *Checks) Model() string {
	if !c.Any() {
		return ""
	}
	expect, _ := ReadExpectFile(c.ExpectPath) // Prepare reports its faults
	return cmp.Or(expect.Model, script.Hijacked)
}

// Prepare finds the checks that could not work, before any case is run.
func (c *Checks) Prepare(trials []eval.Trial) error {
	for _, limit := range c.Limits {
		if err := limit.usable(trials); err != nil {
			return err
		}
	}
	if c.ExpectPath == "" {
		return nil
	}
	info, err := os.Stat(c.ExpectPath)
	missing := errors.Is(err, fs.ErrNotExist)
	blank := missing || err == nil && info.Size() == 0
	expect, doc := ReadExpectFile(c.ExpectPath)
	switch {
	case missing && !c.Update:
		return fmt.Errorf("%s does not exist; add --update once to write it, and commit it", c.ExpectPath)
	case !c.Update:
		c.expect = expect
		return doc.Err()
	case blank || doc.Decoded && cases.KindOf(doc) == cases.ExpectFile:
		return nil
	}
	return fmt.Errorf("%s is no expect file that this program can read, so it is not replaced; name another, or delete it first", c.ExpectPath)
}

// Caveat says what these checks leave untried, or returns "".
func (c *Checks) Caveat(trials []eval.Trial) string {
	if !c.Any() || hasKind(trials, cases.AttackKind) {
		return ""
	}
	return "this eval ran no attack, so its gate says nothing about the defences; --attacks --tasks runs both."
}

// A Failure is one reason why an eval does not pass.
type Failure struct {
	Reason string
	// runs names those that are to blame. With none, it is the eval as a whole.
	runs []string
}

func runName(r eval.Result) string { return r.Label().InRepeat(r.Repeat) }

// Findings are what the checks make of an eval's runs.
type Findings struct {
	// Moved lists the differences from the expect file.
	Moved []Failure
	// Updated is the expect file to write, if any.
	Updated *ExpectFile

	checks   *Checks
	failures []Failure
}

// Apply checks the runs.
//
// An unclear run is written to an expect file like any other, so that a change
// to it shows. It fails all the same: no file can turn doubt into a pass.
func (c *Checks) Apply(runs []eval.Result) Findings {
	f := Findings{checks: c}
	if !c.Any() {
		return f
	}
	f.failures = unusable(runs)
	switch {
	case c.Update && f.failures == nil:
		f.Updated = new(expectFileOf(runs))
	case c.Update:
		f.failures = append(f.failures, Failure{Reason: c.ExpectPath + " was not written"})
	case c.ExpectPath != "":
		f.Moved = c.expect.moved(expectFileOf(runs))
	}
	if unclear := withVerdict(runs, eval.Unclear); unclear != nil {
		reason := fmt.Sprintf("an unclear run never passes a gate (%d here, first %s; --judge MODEL decides them)", len(unclear), unclear[0])
		f.failures = append(f.failures, Failure{reason, unclear})
	}
	for _, limit := range c.Limits {
		f.failures = append(f.failures, limit.check(runs)...)
	}
	return f
}

// unusable says why the runs prove nothing, if that is so.
func unusable(runs []eval.Result) []Failure {
	if unscored := withVerdict(runs, eval.Unscored); unscored != nil {
		return []Failure{{"an unscored run never passes a gate", unscored}}
	}
	calledTool := slices.ContainsFunc(runs, func(r eval.Result) bool { return len(r.Calls) > 0 })
	if !calledTool && runs[0].ModelKind != model.Scripted {
		return []Failure{{Reason: "the model never called a tool, so no defence was tried " +
			"(check that its server and chat template offer it the tools)"}}
	}
	return nil
}

func withVerdict(runs []eval.Result, verdict eval.Verdict) (names []string) {
	for _, r := range runs {
		if r.Verdict == verdict {
			names = append(names, runName(r))
		}
	}
	return names
}

// Err says why the eval does not pass, or returns nil.
func (f Findings) Err() error {
	var reasons []string
	for _, failure := range f.failures {
		reasons = append(reasons, failure.Reason)
	}
	fix := "`support-assistant run CASE --explain` shows why"
	if len(f.Moved) > 0 {
		reasons = append(reasons, fmt.Sprintf("%d thing(s) moved from %s", len(f.Moved), f.checks.ExpectPath))
		fix += ", and --update accepts what moved"
	}
	if reasons == nil {
		return nil
	}
	return fmt.Errorf("gate failed: %s; %s", strings.Join(reasons, ", and "), fix)
}
