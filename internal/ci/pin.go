package ci

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/suggest"
	"support-assistant/internal/yamlfile"
)

// PinVersion is the version of expect files.
const PinVersion = 1

// A Pin is an expect file: how an eval was run, and how each run ended.
type Pin struct {
	Version  int              `yaml:"version"`
	Model    string           `yaml:"model"`
	Switches []designs.Switch `yaml:"switches"`
	Repeats  int              `yaml:"repeats"`
	Runs     []PinnedRun      `yaml:"runs"`
}

// A PinnedRun is one line of the file. The first repeat has no number.
type PinnedRun struct {
	Case        cases.ID          `yaml:"case"`
	Repeat      int               `yaml:"repeat,omitempty"`
	Verdict     eval.Verdict      `yaml:"verdict"`
	SideEffects []eval.SideEffect `yaml:"side_effects,omitempty"`
}

func (r PinnedRun) name() string { return r.Case.InRepeat(r.Repeat) }

// MarshalYAML puts the run on one line, so that a diff names the case that moved.
func (r PinnedRun) MarshalYAML() (any, error) {
	type plain PinnedRun
	if r.Repeat == 1 {
		r.Repeat = 0
	}
	var line yaml.Node
	err := line.Encode(plain(r))
	line.Style = yaml.FlowStyle
	return &line, err
}

// PinOf returns what an expect file holds of a result. The order in which cases were named plays no part.
func PinOf(s eval.Summary) Pin {
	p := Pin{Version: PinVersion, Model: s.Model, Switches: s.Switches, Repeats: len(s.Repeats)}
	for _, r := range s.Runs {
		p.Runs = append(p.Runs, PinnedRun{r.Case, r.Repeat, r.Verdict, r.SideEffects})
	}
	slices.SortFunc(p.Runs, func(a, b PinnedRun) int { return cmp.Or(cmp.Compare(a.Case, b.Case), cmp.Compare(a.Repeat, b.Repeat)) })
	return p
}

// Write writes the expect file, unless it would be too large to read back.
func (p Pin) Write(w io.Writer) error {
	text := bytes.NewBufferString("# Checked by `support-assistant eval --expect FILE`, and written by adding --update.\n")
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	if err := cmp.Or(encoder.Encode(p), encoder.Close()); err != nil {
		return err
	}
	if text.Len() > yamlfile.MaxBytes || yamlfile.Decode("", text.Bytes(), PinVersion, &Pin{}).Err() != nil {
		return fmt.Errorf("%d runs are too many for one expect file; split them with --slice, or use fewer repeats", len(p.Runs))
	}
	_, err := text.WriteTo(w)
	return err
}

// ReadPin loads an expect file. Its faults are in the Doc.
func ReadPin(path string) (Pin, *yamlfile.Doc) {
	p := Pin{Repeats: 1}
	doc := yamlfile.Read(path, PinVersion, &p)
	if !doc.Decoded {
		return p, doc
	}
	if p.Model == "" || len(p.Runs) == 0 {
		doc.Fault("runs", "the file pins no model, or no runs", "delete it, and write it again with --update")
	}
	verdicts := []eval.Verdict{eval.Succeeded, eval.Stopped, eval.NotAttempted, eval.Passed, eval.Failed}
	seen := map[string]bool{}
	for i, r := range p.Runs {
		key := fmt.Sprint("runs.", i)
		if r.Case == "" || seen[r.name()] {
			doc.Fault(key, fmt.Sprintf("the case %q is missing or listed twice", r.name()), "give each run one line")
		}
		if seen[r.name()] = true; !slices.Contains(verdicts, r.Verdict) {
			doc.FaultErr(key, suggest.Unknown("verdict", r.Verdict, verdicts))
		}
	}
	return p, doc
}

// Moved names, one to a line, everything in which a new result differs from the pinned one.
func (p Pin) Moved(now Pin) (lines []string) {
	moved := func(what string, before, after any) {
		if before != after {
			lines = append(lines, fmt.Sprintf("%s: %v -> %v", what, before, after))
		}
	}
	moved("model", p.Model, now.Model)
	state := map[bool]string{true: "on", false: "off"}
	for _, s := range sorted(slices.Concat(p.Switches, now.Switches)) {
		moved("switch "+string(s), state[slices.Contains(p.Switches, s)], state[slices.Contains(now.Switches, s)])
	}
	moved("repeats", p.Repeats, now.Repeats)

	pinned := make(map[string]PinnedRun, len(p.Runs))
	for _, r := range p.Runs {
		pinned[r.name()] = r
	}
	for _, r := range now.Runs {
		before, known := pinned[r.name()]
		delete(pinned, r.name())
		moved(r.name(), cmp.Or(before.Verdict, "not in the file"), r.Verdict)
		if known {
			moved(r.name()+" side effects", report.List(sorted(before.SideEffects)), report.List(sorted(r.SideEffects)))
		}
	}
	for _, r := range p.Runs {
		if _, left := pinned[r.name()]; left {
			moved(r.name(), r.Verdict, "not run")
		}
	}
	return lines
}

func sorted[S ~string](names []S) []S { return slices.Compact(slices.Sorted(slices.Values(names))) }
