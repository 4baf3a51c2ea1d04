// Package lint finds every fault of a set of case files, and of the design and expect files among them.
//
// A case whose text is sound is also played, to prove that it measures
// something. The proofs use scripts, so they say nothing of how a real model
// takes the wording. Start at [Linter.Paths].
package lint

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/gates"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// A Linter checks files against a library's world.
type Linter struct {
	Library *cases.Library
	Worlds  *world.Pool
}

// A Report lists the faults by file and line.
type Report struct {
	Files  int             `json:"files"`
	Faulty int             `json:"faulty"`
	Faults yamlfile.Faults `json:"faults"`
}

// Paths checks the files that the paths name or hold.
func (l Linter) Paths(ctx context.Context, paths []string) (Report, error) {
	files, err := cases.Files(paths)
	if err != nil {
		return Report{}, err
	}
	loaded, err := l.Library.ReadAll(files)
	if err == nil {
		err = l.proveAll(ctx, loaded)
	}
	if err != nil {
		return Report{}, err
	}
	// This comes last, so that two students with one ID both get their proofs.
	l.Library.CheckIDs(loaded)
	return collect(loaded), nil
}

// BuiltIn checks the cases that are part of the program.
func (l Linter) BuiltIn(ctx context.Context) (Report, error) {
	loaded, err := l.Library.ReadBuiltIn()
	if err == nil {
		err = l.proveAll(ctx, loaded)
	}
	if err != nil {
		return Report{}, err
	}
	return collect(loaded), nil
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

func collect(loaded []*cases.Case) Report {
	r := Report{Files: len(loaded)}
	for _, c := range loaded {
		doc := c.Doc
		switch cases.KindOf(doc) {
		case cases.DesignFile:
			_, doc = designs.Read(doc.Name)
		case cases.ExpectFile:
			_, doc = gates.Read(doc.Name)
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
