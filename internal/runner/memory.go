package runner

// A MemoryJournal is an audit log in a slice, for tools that have no database to roll back.
// An [Effect] that starts in time therefore counts as made, however long it takes.
type MemoryJournal []Result

// Log appends the result.
func (j *MemoryJournal) Log(r Result) error {
	*j = append(*j, r)
	return nil
}

// Atomically just calls fn.
func (*MemoryJournal) Atomically(fn func() error) error { return fn() }

// cannotUndo marks a journal whose transactions take nothing back.
func (*MemoryJournal) cannotUndo() {}
