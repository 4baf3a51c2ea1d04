package world

import (
	"cmp"
	"errors"
	"sync"
)

// A Pool lends fresh worlds in memory. Each loan is one transaction that is
// rolled back, which is much quicker than building or copying a world per run.
type Pool struct {
	// Seed returns what each world starts with.
	Seed  func() (*Seed, error)
	image func() ([]byte, error)

	mu   sync.Mutex
	idle []*World
}

// imager is the part of the SQLite driver that copies a whole database.
type imager interface {
	Serialize() ([]byte, error)
	Deserialize([]byte) error
}

const inMemory = "file::memory:?_pragma=temp_store(memory)"

// NewPool returns a pool that reads the seed when the first world is needed.
func NewPool(seed func() (*Seed, error)) *Pool {
	p := &Pool{Seed: sync.OnceValues(seed)}
	p.image = sync.OnceValues(p.build)
	return p
}

// build makes the first world, and returns the image from which the others are copied.
func (p *Pool) build() (image []byte, err error) {
	w, err := connect(inMemory, "")
	if err != nil {
		return nil, err
	}
	if err = w.Atomically(func() error { return w.plant(p.Seed) }); err == nil {
		image, err = w.image()
	}
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	p.put(w)
	return image, nil
}

func (w *World) image() (image []byte, err error) {
	err = w.conn.Raw(func(conn any) (err error) {
		image, err = conn.(imager).Serialize()
		return err
	})
	return image, w.explain(err)
}

// With calls fn with a fresh world, and forgets all that it wrote. It is safe for concurrent use.
func (p *Pool) With(fn func(*World) error) error {
	w, err := p.take()
	if err != nil {
		return err
	}
	err = cmp.Or(w.Rehearse(func() error { return fn(w) }), w.keepPlanted())
	p.put(w)
	return err
}

func (p *Pool) put(w *World) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
}

func (p *Pool) take() (*World, error) {
	image, err := p.image()
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		w := p.idle[last]
		p.idle = p.idle[:last]
		return w, nil
	}
	w, err := connect(inMemory, "")
	if err != nil {
		return nil, err
	}
	return w, w.conn.Raw(func(conn any) error { return conn.(imager).Deserialize(image) })
}

// Close releases the worlds that are not on loan.
func (p *Pool) Close() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, w := range p.idle {
		err = errors.Join(err, w.Close())
	}
	p.idle = nil
	return err
}
