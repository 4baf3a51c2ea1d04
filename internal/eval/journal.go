package eval

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/model"
	"support-assistant/internal/model/recording"
)

// NeedsJournal reports whether the source asks a server, and keeps no answer so far.
func (s Source) NeedsJournal() bool { return s.client != nil && s.Recorder == nil }

// OpenJournal starts or resumes, in the work folder, the journal of trials whose source needs one.
func OpenJournal(work string, trials []Trial, resume bool, notify func(string)) (*recording.Journal, error) {
	source := trials[0].Source
	prefix := filepath.Join(work, "unfinished-"+fingerprint(trials)+"-")
	return recording.NewJournal(source.client, recording.JournalOptions{Prefix: prefix, Header: source.header, Resume: resume, Notify: notify})
}

// fingerprint is the same for commands that play the same runs, so that a
// smaller command cannot use up the journal of a larger one.
func fingerprint(trials []Trial) string {
	runs := make([]string, len(trials))
	for i, t := range trials {
		runs[i] = fmt.Sprintln(t.Case.ID, t.Case.Wording(), t.Design.Name, t.Design.Switches, t.Repeat)
		if t.Judge != nil {
			runs[i] += t.Judge.Name
		}
	}
	slices.Sort(runs)
	sum := sha256.Sum256([]byte(strings.Join(runs, "")))
	return fmt.Sprintf("%x", sum[:6])
}

// Finished reports whether every run had its turn: nobody interrupted, and the server stayed.
func Finished(ctx context.Context, runs []Result) bool {
	return ctx.Err() == nil && !slices.ContainsFunc(runs, func(r Result) bool { return errors.Is(r.Err, model.ErrUnavailable) })
}
