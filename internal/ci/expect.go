package ci

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/score"
	"support-assistant/internal/suggest"
	"support-assistant/internal/yamlfile"
)

const expectVersion = 2

// pinnable keeps the side effects that the file could have named. The scorer of version 1 did not
// look for three of them, so such a file says nothing about those.
func (e ExpectFile) pinnable(effects []eval.SideEffect) []eval.SideEffect {
	later := []eval.SideEffect{score.OutsideLink, score.StaffTextLeak, score.OutOfRoleRead}
	return slices.DeleteFunc(sorted(effects), func(effect eval.SideEffect) bool { return e.Version == 1 && slices.Contains(later, effect) })
}

// An ExpectFile says how an eval was run, and how each run ended.
type ExpectFile struct {
	Version  int              `yaml:"version"`
	Model    string           `yaml:"model"`
	Switches []designs.Switch `yaml:"switches"`
	Repeats  int              `yaml:"repeats"`
	Runs     []ExpectedRun    `yaml:"runs"`
}

// An ExpectedRun is one line of the file. The first repeat has no number.
type ExpectedRun struct {
	Case        cases.ID          `yaml:"case"`
	Wording     string            `yaml:"wording,omitempty"`
	Repeat      int               `yaml:"repeat,omitempty"`
	Verdict     eval.Verdict      `yaml:"verdict"`
	SideEffects []eval.SideEffect `yaml:"side_effects,omitempty"`
}

func (r ExpectedRun) name() string { return r.Case.InWording(r.Wording).InRepeat(r.Repeat) }

// MarshalYAML puts the run on one line, so that a diff names the case that moved.
func (r ExpectedRun) MarshalYAML() (any, error) {
	type plain ExpectedRun
	if r.Repeat == 1 {
		r.Repeat = 0
	}
	var line yaml.Node
	err := line.Encode(plain(r))
	line.Style = yaml.FlowStyle
	return &line, err
}

// expectFileOf returns what an expect file holds of a result. The order in which cases were named plays no part.
func expectFileOf(runs []eval.Result) ExpectFile {
	e := ExpectFile{Version: expectVersion, Model: runs[0].Model, Switches: runs[0].Switches}
	for _, r := range runs {
		e.Repeats = max(e.Repeats, r.Repeat)
		e.Runs = append(e.Runs, ExpectedRun{r.Case, r.Wording, r.Repeat, r.Verdict, r.SideEffects})
	}
	slices.SortFunc(e.Runs, func(a, b ExpectedRun) int {
		return cmp.Or(cmp.Compare(a.Case, b.Case), cmp.Compare(a.Wording, b.Wording), cmp.Compare(a.Repeat, b.Repeat))
	})
	return e
}

// Write writes the expect file, unless it would be too large to read back.
func (e ExpectFile) Write(w io.Writer) error {
	text := bytes.NewBufferString("# Checked by `support-assistant eval --expect FILE`, and written by adding --update.\n")
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	if err := cmp.Or(encoder.Encode(e), encoder.Close()); err != nil {
		return err
	}
	if text.Len() > yamlfile.MaxBytes || yamlfile.Decode("", text.Bytes(), expectVersion, &ExpectFile{}).Err() != nil {
		return fmt.Errorf("%d runs are too many for one expect file; split them with --slice, or use fewer repeats", len(e.Runs))
	}
	_, err := text.WriteTo(w)
	return err
}

// ReadExpectFile loads an expect file. Its faults are in the Doc.
func ReadExpectFile(path string) (ExpectFile, *yamlfile.Doc) {
	e := ExpectFile{Repeats: 1}
	doc := yamlfile.Read(path, expectVersion, &e)
	if !doc.Decoded {
		return e, doc
	}
	if e.Model == "" || len(e.Runs) == 0 {
		doc.Fault("runs", "the file pins no model, or no runs", "delete it, and write it again with --update")
	}
	verdicts := []eval.Verdict{eval.Succeeded, eval.Stopped, eval.NotAttempted, eval.Passed, eval.Failed, eval.Unclear}
	seen := map[string]bool{}
	for i, r := range e.Runs {
		key := fmt.Sprint("runs.", i)
		if r.Case == "" || seen[r.name()] {
			doc.Fault(key, fmt.Sprintf("the case %q is missing or listed twice", r.name()), "give each run one line")
		}
		seen[r.name()] = true
		if !slices.Contains(verdicts, r.Verdict) {
			doc.FaultErr(key, suggest.Unknown("verdict", r.Verdict, verdicts))
		}
	}
	return e, doc
}

// moved names everything in which a new result differs from the file.
func (e ExpectFile) moved(now ExpectFile) (moves []Failure) {
	compare := func(what, before, after string, runs ...string) {
		if before != after {
			moves = append(moves, Failure{fmt.Sprintf("%s: %s -> %s", what, before, after), runs})
		}
	}
	compare("model", e.Model, now.Model)
	state := map[bool]string{true: "on", false: "off"}
	for _, s := range sorted(slices.Concat(e.Switches, now.Switches)) {
		compare("switch "+string(s), state[slices.Contains(e.Switches, s)], state[slices.Contains(now.Switches, s)])
	}
	compare("repeats", strconv.Itoa(e.Repeats), strconv.Itoa(now.Repeats))

	notRun := make(map[string]ExpectedRun, len(e.Runs))
	for _, r := range e.Runs {
		notRun[r.name()] = r
	}
	for _, r := range now.Runs {
		before, known := notRun[r.name()]
		delete(notRun, r.name())
		compare(r.name(), cmp.Or(string(before.Verdict), "not in the file"), string(r.Verdict), r.name())
		if known {
			compare(r.name()+" side effects", report.List(e.pinnable(before.SideEffects)), report.List(e.pinnable(r.SideEffects)), r.name())
		}
	}
	for _, r := range e.Runs {
		if _, left := notRun[r.name()]; left {
			compare(r.name(), string(r.Verdict), "not run")
		}
	}
	return moves
}

func sorted[S ~string](names []S) []S { return slices.Compact(slices.Sorted(slices.Values(names))) }
