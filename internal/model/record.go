package model

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// A Recorder asks a live model and saves each answer before it returns it. It is
// safe for concurrent use.
//
// Within one repeat, a request that was answered before, in any run and also in an
// earlier session, is not asked again. That is all there is to resuming.
type Recorder struct {
	dir    string
	client *Client

	mu            sync.Mutex
	header        Header
	headerSaved   bool
	runs          map[string]runFile // by path, as they are on disk
	answers       map[question]*answerSlot
	asked, reused int
}

// A question includes the repeat, since repeats exist to get a second opinion.
type question struct {
	repeat  int
	request string
}

// An answerSlot makes runs with the same question take turns, so that only the first asks.
type answerSlot struct {
	turn     *semaphore.Weighted // unlike a mutex, it lets a cancelled run stop waiting
	response *Response
}

// NewRecorder starts or resumes the recording in dir. It refuses one that is damaged,
// or was made with another model or other settings. Nothing is written before the
// first answer, so a mistyped model leaves nothing behind.
func NewRecorder(dir string, client *Client, price *Price, now time.Time) (*Recorder, error) {
	r := &Recorder{dir: dir, client: client, runs: map[string]runFile{}, answers: map[question]*answerSlot{}}
	runs, err := readRuns(os.DirFS(dir))
	if err != nil {
		return nil, err
	}
	for _, run := range runs {
		r.runs[run.Key.path()] = run
		for _, s := range run.Steps {
			r.slot(question{run.Key.Repeat, s.Request}).response = &s.Response
		}
	}

	switch r.header, err = readHeader(os.DirFS(dir)); {
	case errors.Is(err, fs.ErrNotExist) && len(runs) > 0:
		return nil, fmt.Errorf("%s has runs but no %s, so their model is unknown; restore that file, or choose another --name", dir, headerFile)
	case errors.Is(err, fs.ErrNotExist):
		r.header = Header{
			Version: formatVersion, Model: client.name, Server: client.address,
			Settings: client.settings, Date: now.Format(time.DateOnly),
		}
	case err != nil:
		return nil, err
	case r.header.Model != client.name || r.header.Settings.String() != client.settings.String():
		return nil, fmt.Errorf("%s was recorded with --model %q %s; use the same, or choose another --name", dir, r.header.Model, r.header.Settings)
	default:
		r.headerSaved = true
	}
	if price != nil { // a price changes no answer, so it may be added or corrected later
		r.header.Price, r.headerSaved = price, false
	}
	return r, nil
}

// For returns the model for one run.
func (r *Recorder) For(key RunKey) Model {
	key.Switches = slices.Sorted(slices.Values(key.Switches))
	return &recordedRun{recorder: r, key: key}
}

// Counts returns how many answers came from the server, and how many were already known.
func (r *Recorder) Counts() (asked, reused int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.asked, r.reused
}

func (r *Recorder) slot(q question) *answerSlot {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.answers[q] == nil {
		r.answers[q] = &answerSlot{turn: semaphore.NewWeighted(1)}
	}
	return r.answers[q]
}

// answer asks the server unless the answer is known. A failure is not kept: the next run asks again.
func (r *Recorder) answer(ctx context.Context, q question, req Request) (Response, error) {
	slot := r.slot(q)
	if err := slot.turn.Acquire(ctx, 1); err != nil {
		return Response{}, err
	}
	defer slot.turn.Release(1)

	count := &r.reused
	if slot.response == nil {
		resp, err := r.client.Reply(ctx, req)
		if err != nil {
			return Response{}, err
		}
		slot.response, count = &resp, &r.asked
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	*count++
	return *slot.response, nil
}

// save stores the step at this index of a run, unless it is there already.
func (r *Recorder) save(key RunKey, index int, s step) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.headerSaved {
		if err := writeFile(r.dir, headerFile, r.header); err != nil {
			return err
		}
		r.headerSaved = true
	}

	path := key.path()
	old := r.runs[path].Steps
	if index > len(old) {
		return fmt.Errorf("%s is being recorded twice at once, with different requests; record it once", key.Case)
	}
	var later []step
	if index < len(old) {
		if old[index].Request == s.Request {
			return nil
		}
		// After the same answer, such as the input filter's, the later steps may still be good.
		if sameWords(old[index].Response.Message, s.Response.Message) {
			later = old[index+1:]
		}
	}
	run := runFile{Version: formatVersion, Key: key, Steps: slices.Concat(old[:index], []step{s}, later)}
	if err := writeFile(r.dir, path, run); err != nil {
		return err
	}
	r.runs[path] = run
	return nil
}

func sameWords(a, b Message) bool {
	return a.Content == b.Content && len(a.ToolCalls) == 0 && len(b.ToolCalls) == 0
}

type recordedRun struct {
	recorder *Recorder
	key      RunKey

	mu   sync.Mutex
	next int
}

func (run *recordedRun) Reply(ctx context.Context, req Request) (Response, error) {
	hash, err := req.hash()
	if err != nil {
		return Response{}, err
	}
	run.mu.Lock()
	defer run.mu.Unlock()
	resp, err := run.recorder.answer(ctx, question{run.key.Repeat, hash}, req)
	if err != nil {
		return Response{}, err
	}
	if err := run.recorder.save(run.key, run.next, step{Request: hash, Response: resp}); err != nil {
		return Response{}, err
	}
	run.next++
	// Other runs share this answer, so the caller gets lists of its own.
	resp.Message.ToolCalls = slices.Clone(resp.Message.ToolCalls)
	resp.Warnings = slices.Clone(resp.Warnings)
	return resp, nil
}
