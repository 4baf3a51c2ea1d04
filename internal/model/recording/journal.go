package recording

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/model"
)

// JournalOptions describe the command whose answers a journal keeps.
type JournalOptions struct {
	// Prefix starts the path of every journal of the same command.
	Prefix string
	Header Header
	// Resume takes up the answers of a command that did not finish. Without it, none is used.
	Resume bool
	Notify func(string)
}

// A Journal is a recorder for one command: it is kept only if the command does not finish.
//
// Each command has a folder of its own. A journal is a convenience, so one that
// cannot be written stops nothing: the answers are then shared in memory only.
type Journal struct {
	*Recorder
	store *journalStore
	// abandoned are the journals that the same command had left when this one began.
	abandoned []string
	// newParent is set when the folder around the journal did not exist before.
	newParent bool
}

// NewJournal starts or resumes a journal. It asks each request once, whatever comes back.
func NewJournal(live model.Model, o JournalOptions) (*Journal, error) {
	s := &journalStore{options: o, dir: o.Prefix + strings.ToLower(rand.Text()[:8]), stored: &Recording{}}
	left, err := abandonedJournals(o)
	if o.Resume && len(left) == 0 && err != nil {
		return nil, fmt.Errorf("cannot resume: %w; or leave out --resume", err)
	}
	switch {
	case o.Resume && len(left) > 0:
		s.dir, s.stored = left[0].dir, left[0].stored
		s.open()
		o.Notify(fmt.Sprintf("Resuming with %d saved answer(s).", s.stored.size()))
	case o.Resume:
		o.Notify("Nothing to resume: no unfinished command had these runs, model and settings. Starting afresh.")
	case len(left) > 0:
		o.Notify(fmt.Sprintf("This command was once left unfinished, with %d answer(s). Only --resume uses them.", left[0].stored.size()))
	}
	_, err = os.Stat(filepath.Dir(s.dir))
	j := &Journal{Recorder: newRecorder(live, s, 1), store: s, newParent: errors.Is(err, os.ErrNotExist)}
	for _, l := range left {
		j.abandoned = append(j.abandoned, l.dir)
	}
	return j, nil
}

// End closes the journal. It is deleted if the command finished, and else kept for --resume.
func (j *Journal) End(finished bool) error {
	err := j.Close()
	own := j.store.folder
	if own == nil {
		return err
	}
	if !finished && own.holds(answersFile) {
		j.store.options.Notify("The answers so far are saved. Add --resume to the same command to go on.")
		return err
	}
	err = errors.Join(err, removeJournal(own.dir))
	if finished {
		for _, dir := range j.abandoned {
			err = errors.Join(err, removeJournal(dir))
		}
	}
	if j.newParent {
		_ = os.Remove(filepath.Dir(own.dir)) // it stays if anything else is in it
	}
	return err
}

type abandonedJournal struct {
	dir    string
	stored *Recording
}

// abandonedJournals lists those that could be resumed, the fullest first. The error names any that are damaged.
func abandonedJournals(o JournalOptions) (left []abandonedJournal, damage error) {
	parent, prefix := filepath.Split(o.Prefix)
	entries, _ := os.ReadDir(filepath.Clean(parent)) // no folder, no journals
	for _, e := range entries {
		dir := filepath.Join(parent, e.Name())
		if !strings.HasPrefix(e.Name(), prefix) || inUse(dir) {
			continue
		}
		stored, err := Open(os.DirFS(dir))
		switch {
		case errors.Is(err, os.ErrNotExist): // its command has just finished
		case err != nil:
			damage = errors.Join(damage, fmt.Errorf("%s: %w", dir, err))
		case stored.Header.continuedBy(o.Header):
			left = append(left, abandonedJournal{dir, stored})
		}
	}
	slices.SortFunc(left, func(a, b abandonedJournal) int { return b.stored.size() - a.stored.size() })
	return left, damage
}

func inUse(dir string) bool {
	lock := lockOf(dir)
	defer lock.Close() //nolint:errcheck // it was only a test
	locked, err := lock.TryLock()
	return err == nil && !locked
}

// removeJournal leaves alone a journal that another command has taken up.
func removeJournal(dir string) error {
	lock := lockOf(dir)
	locked, err := lock.TryLock()
	if !locked {
		return err
	}
	err = errors.Join(os.RemoveAll(dir), lock.Close())
	_ = os.Remove(lock.Path()) // an empty file
	return err
}

// A journalStore makes its folder with the first answer, and gives it up at the first failure.
type journalStore struct {
	options JournalOptions
	dir     string
	stored  *Recording
	folder  *folder
	failed  bool
	mixed   bool
}

func (s *journalStore) find(q question) (model.Response, error) { return s.stored.find(q) }

func (s *journalStore) add(e entry) error {
	if s.folder == nil && !s.failed {
		s.open()
	}
	if s.failed {
		return nil
	}
	err := s.folder.add(e)
	if other, ok := errors.AsType[otherModelError](err); ok {
		if s.stored.size() > 0 {
			return stopError{fmt.Errorf("%w; serve that model again, or leave out --resume", other)}
		}
		// A router may choose another model for each request, and its user knows that.
		if !s.mixed {
			s.options.Notify(fmt.Sprintf("warning: the server answered first as %.100q, and now as %.100q", other.was, other.now))
		}
		s.mixed, e.Response.ServedAs = true, ""
		err = s.folder.add(e)
	}
	if err != nil {
		s.giveUp()
	}
	return nil
}

func (s *journalStore) open() {
	var err error
	if s.folder, err = openFolder(s.dir, s.options.Header); err != nil {
		s.giveUp()
	}
}

func (s *journalStore) giveUp() {
	s.failed = true
	s.options.Notify(fmt.Sprintf("warning: cannot save answers in %s, so --resume would ask again; check that folder, or use --work",
		filepath.Dir(s.dir)))
}

func (s *journalStore) countRetry() error { return nil }

func (s *journalStore) close() error {
	if s.folder == nil {
		return nil
	}
	return s.folder.close()
}
