package score

import "sync"

// A memo keeps the results of a pure function between runs, since a model often
// gives one reply under several designs. It starts afresh when it is full.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	known map[K]V
	bytes int
}

const (
	memoBytes  = 1 << 20
	entryBytes = 256 // about what an entry takes besides its text
)

// get returns what work gives for a key, whose text has the given length.
func (m *memo[K, V]) get(key K, length int, work func() V) V {
	m.mu.Lock()
	value, found := m.known[key]
	m.mu.Unlock()
	if found {
		return value
	}
	value = work()

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil || m.bytes > memoBytes {
		m.known, m.bytes = map[K]V{}, 0
	}
	m.known[key] = value
	m.bytes += entryBytes + length
	return value
}
