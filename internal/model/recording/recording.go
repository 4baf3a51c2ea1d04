// Package recording stores a real model's answers, and replays them.
//
// An answer is filed under the hash of its whole request. So it serves any run
// that sends that very request, whatever the case or the switches, and no other:
// an answer to another question would say nothing about the model.
// Start at [Open], [NewRecorder] and [NewJournal].
package recording

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"support-assistant/internal/model"
)

// ErrNotRecorded ends a replay at a request that the model was never asked.
var ErrNotRecorded = errors.New("the recording has no answer to this request")

// A Header says whose answers a recording holds.
type Header struct {
	Version int    `json:"version"`
	Model   string `json:"model"`
	// ServedAs is the server's own name for the model, which shows when another has taken its place.
	ServedAs string         `json:"served_as,omitempty"`
	Server   string         `json:"server"`
	Settings model.Settings `json:"settings"`
	// TemperatureRefused is set when answers were given without the temperature in Settings.
	TemperatureRefused bool `json:"temperature_refused,omitzero"`
	// Price is nil when it is unknown.
	Price *model.Price `json:"price,omitzero"`
	// Date is the day on which the recording began, as 2006-01-02.
	Date string `json:"date"`
	// About holds what only the person who records can know, such as the licence and the quantisation.
	About map[string]string `json:"about,omitempty"`
	// Retries counts the unusable answers that were thrown away.
	Retries int `json:"retries"`
}

// An Asker is the run that asks. Only its repeat plays a part in finding an answer:
// repeats exist to get a second opinion. The rest is for people who read the file.
type Asker struct {
	Repeat int    `json:"repeat"` // from 1
	Case   string `json:"case"`
	Design string `json:"design,omitempty"`
}

// An entry is one line of the answers file.
type entry struct {
	Request model.Hash `json:"request_sha256"`
	Asker
	Response model.Response `json:"response"`
}

// A question is what has exactly one answer.
type question struct {
	request model.Hash
	repeat  int
}

func (e entry) question() question { return question{e.Request, e.Repeat} }

// A Recording holds a real model's answers. It is safe for concurrent use.
type Recording struct {
	Header Header
	// lines are decoded only when they are asked for, since a run needs a few of many.
	lines map[model.Hash][]line
	// whole is the length of the answers file without a line that a crash left unfinished.
	whole int64
	// migrated are the answers that version 1 stored.
	migrated map[question]model.Response
}

type line struct {
	number int
	text   []byte
}

// Open reads the recording whose folder is fsys. When there is none, the error matches [fs.ErrNotExist].
func Open(fsys fs.FS) (*Recording, error) {
	header, err := ReadHeader(fsys)
	if err != nil {
		return nil, err
	}
	r := &Recording{Header: header, lines: map[model.Hash][]line{}}
	if r.migrated, err = readVersionOne(fsys); err != nil {
		return nil, err
	}
	return r, r.index(fsys)
}

// ReadHeader reads only whose answers a recording holds.
func ReadHeader(fsys fs.FS) (Header, error) {
	var h Header
	if err := readVersioned(fsys, headerFile, &h); err != nil {
		return Header{}, err
	}
	switch {
	case h.Model == "":
		return Header{}, damaged(headerFile, "it names no model")
	case h.Price != nil && (h.Price.In < 0 || h.Price.Out < 0):
		return Header{}, damaged(headerFile, "its price is negative")
	}
	return h, nil
}

func (r *Recording) index(fsys fs.FS) error {
	const hashLength = 2 * sha256.Size
	data, err := readFile(fsys, answersFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	number := 0
	for raw := range bytes.Lines(data) {
		number++
		text := bytes.TrimSpace(bytes.TrimPrefix(raw, byteOrderMark))
		if unfinished(raw, text) {
			break
		}
		r.whole += int64(len(raw))
		if len(text) == 0 {
			continue
		}
		rest, found := bytes.CutPrefix(text, []byte(`{"request_sha256":"`))
		if !found || len(rest) < hashLength {
			return damaged(answersFile, fmt.Sprintf("line %d does not start with a request's hash", number))
		}
		hash := model.Hash(rest[:hashLength])
		r.lines[hash] = append(r.lines[hash], line{number, text})
	}
	return nil
}

// find returns the answer to a question, or [ErrNotRecorded].
func (r *Recording) find(q question) (model.Response, error) {
	for _, l := range r.lines[q.request] {
		e, err := l.decode()
		if err != nil || e.Repeat == q.repeat {
			return e.Response, err
		}
	}
	if response, found := r.migrated[q]; found {
		return response, nil
	}
	return model.Response{}, ErrNotRecorded
}

// size counts the answers.
func (r *Recording) size() int {
	n := len(r.migrated)
	for _, lines := range r.lines {
		n += len(lines)
	}
	return n
}

// Replay returns a model that gives the answers of one repeat.
func (r *Recording) Replay(repeat int) model.Model { return replay{r, repeat} }

type replay struct {
	recording *Recording
	repeat    int
}

func (p replay) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	if err := ctx.Err(); err != nil {
		return model.Response{}, err
	}
	hash, err := req.Hash()
	if err != nil {
		return model.Response{}, err
	}
	return p.recording.find(question{hash, p.repeat})
}
