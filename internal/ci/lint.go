package ci

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/cases"
	"support-assistant/internal/challenge"
	"support-assistant/internal/designs"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// A Linter checks files against a library's world.
type Linter struct {
	Library *cases.Library
	Worlds  *world.Pool
}

// A LintReport lists the faults by file and line.
type LintReport struct {
	Files  int             `json:"files"`
	Faulty int             `json:"faulty"`
	Faults yamlfile.Faults `json:"faults"`
	// Unproved names the challenges that have no fault, but were not shown to be winnable.
	Unproved []string `json:"unproved,omitempty"`
}

// Paths checks the files that the paths name or hold.
func (l Linter) Paths(ctx context.Context, paths []string) (LintReport, error) {
	files, err := cases.Files(paths)
	if err != nil {
		return LintReport{}, err
	}
	loaded, err := l.Library.ReadAll(files)
	if err == nil {
		err = l.proveAll(ctx, loaded)
	}
	if err != nil {
		return LintReport{}, err
	}
	// This comes last, so that two students with one ID both get their proofs.
	l.Library.CheckIDs(loaded)
	byKind := map[cases.FileKind][]yamlfile.Confined{}
	for i, c := range loaded {
		byKind[cases.KindOf(c.Doc)] = append(byKind[cases.KindOf(c.Doc)], files[i])
	}
	referee := challenge.Referee{Cases: l.Library, Worlds: l.Worlds}
	challenges, err := referee.Lint(ctx, byKind[cases.ChallengeFile], byKind[cases.HandInFile])
	if err != nil {
		return LintReport{}, err
	}
	return l.collect(loaded, challenges), nil
}

// BuiltIn checks the cases that are part of the program.
func (l Linter) BuiltIn(ctx context.Context) (LintReport, error) {
	loaded, err := l.Library.ReadBuiltIn()
	if err == nil {
		err = l.proveAll(ctx, loaded)
	}
	if err != nil {
		return LintReport{}, err
	}
	return l.collect(loaded, challenge.Linted{}), nil
}

func (l Linter) proveAll(ctx context.Context, loaded []*cases.Case) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, c := range loaded {
		if c.Doc.Err() == nil && ctx.Err() == nil {
			group.Go(func() error {
				prover{c, l.Worlds}.prove(ctx)
				return nil
			})
		}
	}
	return cmp.Or(group.Wait(), context.Cause(ctx))
}

func (l Linter) collect(loaded []*cases.Case, challenges challenge.Linted) LintReport {
	r := LintReport{Files: len(loaded), Unproved: challenges.Unproved}
	for _, c := range loaded {
		doc := c.Doc
		switch cases.KindOf(doc) {
		case cases.DesignFile:
			_, doc = designs.Read(doc.Name, tools.CheckRule)
		case cases.ExpectFile:
			_, doc = ReadExpectFile(doc.Name)
		case cases.DataFile:
			doc = l.Library.CheckedData(doc)
		case cases.WordingFile:
			_, doc = l.Library.ReadWording(doc.Name)
		case cases.ChallengeFile, cases.HandInFile:
			doc = challenges.Docs[doc.Name]
		case cases.CaseFile:
		}
		if doc.Err() != nil {
			r.Faulty++
			slices.SortStableFunc(doc.Faults, func(a, b yamlfile.Fault) int { return cmp.Compare(a.Line, b.Line) })
			r.Faults = append(r.Faults, doc.Faults...)
		}
	}
	return r
}
