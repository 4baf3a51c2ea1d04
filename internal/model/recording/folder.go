package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"support-assistant/internal/model"
)

// AboutJudge is the key in [Header.About] that names the judge whose answers the recording holds.
const AboutJudge = "judge"

// A folder is a recording on disk that one process may add to. Nothing is
// written before the first answer, so a mistyped model leaves no recording behind.
type folder struct {
	dir     string
	lock    *flock.Flock
	stored  *Recording // what it held when it was opened
	header  Header
	answers *os.File // nil until the first new answer
}

func lockOf(dir string) *flock.Flock {
	return flock.New(filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+".lock"))
}

func openFolder(dir string, wanted Header) (*folder, error) {
	f := &folder{dir: dir, lock: lockOf(dir)}
	if err := os.MkdirAll(filepath.Dir(dir), 0o750); err != nil {
		return nil, unsaved(err)
	}
	// The system drops the lock when its process dies, so a crash never blocks the next try.
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s (%w); choose a writable folder on a file system with locks, with --work", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("%s is being recorded by another command; wait for that, or choose another --name", dir)
	}
	if err := f.resume(wanted); err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func (f *folder) resume(wanted Header) (err error) {
	f.stored, err = Open(os.DirFS(f.dir))
	if errors.Is(err, fs.ErrNotExist) {
		if f.holds(answersFile) || f.holds(runsFolder) {
			return fmt.Errorf("%s has answers but no %s, so their model is unknown; restore that file, or choose another --name", f.dir, headerFile)
		}
		f.stored, f.header = &Recording{}, wanted
		return nil
	} else if err != nil {
		return err
	}
	f.header = f.stored.Header
	if !f.header.continuedBy(wanted) {
		return fmt.Errorf("%s was recorded with --model %q %s; use the same, or a higher token limit, or choose another --name",
			f.dir, f.header.Model, f.header.Settings)
	}
	judge, next := f.header.About[AboutJudge], wanted.About[AboutJudge]
	if judge != "" && next != "" && judge != next {
		return fmt.Errorf("%s was recorded with --judge %q; use the same, or choose another --name", f.dir, judge)
	}
	// Neither a price nor a description changes an answer, so they may be added or corrected later.
	f.header.Settings = wanted.Settings
	f.header.Price = cmp.Or(wanted.Price, f.header.Price)
	f.header.About = map[string]string{}
	maps.Copy(f.header.About, f.stored.Header.About)
	maps.Copy(f.header.About, wanted.About)
	return f.saveHeader()
}

func (f *folder) holds(name string) bool {
	_, err := os.Stat(filepath.Join(f.dir, name))
	return err == nil
}

// continuedBy allows a higher token limit: every stored answer ended by itself, so it would have been the same.
func (h Header) continuedBy(next Header) bool {
	old, now := h.Settings, next.Settings
	if now.MaxTokens == 0 || old.MaxTokens != 0 && now.MaxTokens > old.MaxTokens {
		old.MaxTokens = now.MaxTokens
	}
	return h.Model == next.Model && old.String() == now.String()
}

// An otherModelError refuses to mix the answers of two models that go by one name.
type otherModelError struct{ dir, was, now string }

func (e otherModelError) Error() string {
	return fmt.Sprintf("%s holds answers of %.100q, and the server now answers as %.100q", e.dir, e.was, e.now)
}

func (f *folder) find(q question) (model.Response, error) { return f.stored.find(q) }

// add saves one answer.
func (f *folder) add(e entry) error {
	servedAs := e.Response.ServedAs
	if f.header.ServedAs != "" && servedAs != "" && servedAs != f.header.ServedAs {
		other := otherModelError{f.dir, f.header.ServedAs, servedAs}
		return stopError{fmt.Errorf("%w; serve that model again, or choose another --name", other)}
	}
	news := f.header.ServedAs == "" && servedAs != "" || e.Response.NoTemperature && !f.header.TemperatureRefused
	if f.answers == nil || news {
		f.header.ServedAs = cmp.Or(f.header.ServedAs, servedAs)
		f.header.TemperatureRefused = f.header.TemperatureRefused || e.Response.NoTemperature
		if err := f.saveHeader(); err != nil {
			return err
		}
	}
	text, err := json.Marshal(e, jsontext.AllowInvalidUTF8(true))
	if err == nil && f.answers == nil {
		f.answers, err = f.openAnswers()
	}
	if err == nil {
		_, err = f.answers.Write(append(text, '\n'))
	}
	if err != nil {
		return unsaved(err)
	}
	return nil
}

// openAnswers drops a line that a crash left unfinished, and ends one that an editor left open.
func (f *folder) openAnswers() (*os.File, error) {
	file, err := os.OpenFile(filepath.Join(f.dir, answersFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	last := []byte{'\n'}
	err = file.Truncate(f.stored.whole)
	if err == nil && f.stored.whole > 0 {
		_, err = file.ReadAt(last, f.stored.whole-1)
	}
	if err == nil {
		_, err = file.Seek(f.stored.whole, io.SeekStart)
	}
	if err == nil && last[0] != '\n' {
		_, err = file.WriteString("\n")
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (f *folder) countRetry() error {
	f.header.Retries++
	if !f.holds(headerFile) {
		return nil // it is saved with the first answer
	}
	return f.saveHeader()
}

// saveHeader replaces the file in one step, so that a crash leaves the old one or the new one.
func (f *folder) saveHeader() error {
	f.header.Version = formatVersion
	text, err := json.Marshal(f.header, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		err = os.MkdirAll(f.dir, 0o750)
	}
	if err == nil {
		err = atomic.WriteFile(filepath.Join(f.dir, headerFile), bytes.NewReader(append(text, '\n')))
	}
	if err != nil {
		return unsaved(err)
	}
	return nil
}

func (f *folder) close() (err error) {
	if f.answers != nil {
		err = f.answers.Close()
	}
	return errors.Join(err, f.lock.Close())
}
