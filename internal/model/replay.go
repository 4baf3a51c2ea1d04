package model

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// A Recording holds a real model's answers. It is safe for concurrent use.
type Recording struct {
	Header Header
	fsys   fs.FS
}

// OpenRecording reads the header of the recording whose folder is fsys. When there
// is none, the error matches [fs.ErrNotExist].
func OpenRecording(fsys fs.FS) (*Recording, error) {
	header, err := readHeader(fsys)
	if err != nil {
		return nil, err
	}
	return &Recording{Header: header, fsys: fsys}, nil
}

// Has reports whether the run has a file. Only a replay shows whether it is complete and current.
func (r *Recording) Has(key RunKey) bool {
	_, err := fs.Stat(r.fsys, key.path())
	return err == nil
}

// Runs lists everything recorded, in the order of the files' names. It reads every file.
func (r *Recording) Runs() ([]RunKey, error) {
	runs, err := readRuns(r.fsys)
	var keys []RunKey
	for _, run := range runs {
		keys = append(keys, run.Key)
	}
	return keys, err
}

// Replay returns a model that gives one run's answers in order. It ends, with a
// [*DivergedError], at the first request that is not the recorded one: an answer
// to another question would say nothing about the model.
func (r *Recording) Replay(key RunKey) Model {
	run, err := readRun(r.fsys, key.path())
	if errors.Is(err, fs.ErrNotExist) {
		err = nil // a run without steps: its first request is missing
	}
	return &replay{key: key, steps: run.Steps, err: err}
}

// A DivergedError says where a replay ended.
type DivergedError struct {
	Key RunKey
	// Step counts the run's requests from 1.
	Step int
	// Missing is set when the step was never recorded. Otherwise its request differs.
	Missing bool
}

func (e *DivergedError) Error() string {
	if e.Missing {
		return fmt.Sprintf("the recording has no step %d of %s with these switches; record it, or choose another --model", e.Step, e.Key.Case)
	}
	return fmt.Sprintf("the request at step %d of %s differs from the recorded one; record it again, or choose another --model", e.Step, e.Key.Case)
}

type replay struct {
	key   RunKey
	steps []step

	mu   sync.Mutex
	next int
	err  error // once set, the replay is over
}

func (p *replay) Reply(ctx context.Context, req Request) (Response, error) {
	if err := ctx.Err(); err != nil {
		return Response{}, err
	}
	hash, err := req.hash()
	if err != nil {
		return Response{}, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if missing := p.next == len(p.steps); p.err == nil && (missing || p.steps[p.next].Request != hash) {
		p.err = &DivergedError{Key: p.key, Step: p.next + 1, Missing: missing}
	}
	if p.err != nil {
		return Response{}, p.err
	}
	p.next++
	return p.steps[p.next-1].Response, nil
}
