package recording

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"support-assistant/internal/model"
)

// MaxTries is how often a recorder asks for a usable answer to one request.
const MaxTries = 5

// Counts say where a recorder's answers came from.
type Counts struct {
	Asked  int `json:"asked"`
	Reused int `json:"reused"`
	// Retries are the unusable answers that were thrown away. They are not among Asked.
	Retries int `json:"retries"`
}

func (c Counts) String() string { return fmt.Sprintf("%d asked, %d reused", c.Asked, c.Reused) }

// A store keeps a recorder's answers: a folder for good, or a journal until its command ends.
type store interface {
	find(question) (model.Response, error)
	add(entry) error
	countRetry() error
	close() error
}

// A Recorder asks a live model and saves each answer before it returns it. It is
// safe for concurrent use.
//
// Within one repeat, a request that was answered before, in any run and also by an
// earlier command, is not asked again. That is all there is to resuming.
type Recorder struct {
	live  model.Model
	tries int

	mu      sync.Mutex
	store   store
	answers map[question]*answerSlot
	counts  Counts
}

// An answerSlot makes runs with the same question take turns, so that only the first asks.
type answerSlot struct {
	turn     *semaphore.Weighted // unlike a mutex, it lets a cancelled run stop waiting
	response *model.Response
	flaw     error // why every try was unusable
}

// NewRecorder starts or resumes the recording in dir, and holds it until Close. It refuses
// one that is in use or damaged, or was made with another model or other settings.
func NewRecorder(dir string, live model.Model, header Header) (*Recorder, error) {
	f, err := openFolder(dir, header)
	if err != nil {
		return nil, err
	}
	return newRecorder(live, f, MaxTries), nil
}

func newRecorder(live model.Model, s store, tries int) *Recorder {
	return &Recorder{live: live, tries: tries, store: s, answers: map[question]*answerSlot{}}
}

// Close lets another recorder have the folder.
func (r *Recorder) Close() error { return r.store.close() }

// Counts returns the counts so far.
func (r *Recorder) Counts() Counts {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.counts
}

// For returns the model for one run.
func (r *Recorder) For(asker Asker) model.Model { return recordedRun{r, r.live, asker} }

// Beside returns a model whose answers are kept with the recorded one's, as a judge's are.
func (r *Recorder) Beside(other model.Model, asker Asker) model.Model {
	return recordedRun{r, unnamed{other}, asker}
}

// unnamed drops the server's name for a model, which need not be the one in the header.
type unnamed struct{ model.Model }

func (u unnamed) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	response, err := u.Model.Reply(ctx, req)
	response.ServedAs = ""
	return response, err
}

// A recordedRun does not embed its recorder: a run closes a model that can be closed, and the recorder serves them all.
type recordedRun struct {
	recorder *Recorder
	asked    model.Model
	asker    Asker
}

func (r recordedRun) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	hash, err := req.Hash()
	if err != nil {
		return model.Response{}, err
	}
	e := entry{Request: hash, Asker: r.asker}
	slot := r.recorder.slot(e.question())
	if err := slot.turn.Acquire(ctx, 1); err != nil {
		return model.Response{}, err
	}
	defer slot.turn.Release(1)
	if err := r.fill(ctx, slot, e, req); err != nil {
		return model.Response{}, err
	}
	// Other runs share this answer, so the caller gets a list of its own.
	response := *slot.response
	response.Message.ToolCalls = slices.Clone(response.Message.ToolCalls)
	return response, nil
}

func (r *Recorder) slot(q question) *answerSlot {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.answers[q] == nil {
		r.answers[q] = &answerSlot{turn: semaphore.NewWeighted(1)}
	}
	return r.answers[q]
}

// fill puts an answer in the slot: one that is known, or else a new one.
func (r recordedRun) fill(ctx context.Context, slot *answerSlot, e entry, req model.Request) error {
	if slot.flaw != nil {
		return slot.flaw
	}
	if slot.response == nil {
		stored, err := r.recorder.store.find(e.question())
		if err != nil && !errors.Is(err, ErrNotRecorded) {
			return err
		}
		if err != nil || stored.Flaw(req) != nil {
			return r.ask(ctx, slot, e, req)
		}
		slot.response = &stored
	}
	r.recorder.mu.Lock()
	defer r.recorder.mu.Unlock()
	r.recorder.counts.Reused++
	return nil
}

// ask tries again only for an answer that cannot be used, never for what an answer says.
func (r recordedRun) ask(ctx context.Context, slot *answerSlot, e entry, req model.Request) (err error) {
	var flaw error
	for range r.recorder.tries {
		if e.Response, err = r.asked.Reply(ctx, req); err != nil {
			return err
		}
		flaw = e.Response.Flaw(req)
		if flaw == nil || r.recorder.tries == 1 {
			return r.recorder.share(slot, e, flaw == nil)
		}
		if err := r.recorder.countRetry(); err != nil {
			return err
		}
	}
	slot.flaw = fmt.Errorf("%d times, %w", r.recorder.tries, flaw)
	return slot.flaw
}

// share gives an answer to every run that asks. Only a usable one outlives the command.
func (r *Recorder) share(slot *answerSlot, e entry, usable bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if usable {
		if err := r.store.add(e); err != nil {
			return err
		}
	}
	slot.response = &e.Response
	r.counts.Asked++
	return nil
}

func (r *Recorder) countRetry() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts.Retries++
	return r.store.countRetry()
}
