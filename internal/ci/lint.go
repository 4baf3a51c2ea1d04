package ci

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/cases"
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
	return l.collect(loaded), nil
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
	return l.collect(loaded), nil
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

func (l Linter) collect(loaded []*cases.Case) LintReport {
	r := LintReport{Files: len(loaded)}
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
