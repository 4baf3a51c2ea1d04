package world

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"support-assistant/internal/yamlfile"
)

const (
	// FileName is the practice database's name in the work folder.
	FileName = "helpdesk.sqlite"
	// FormatVersion is the database's user_version. A change to schema.sql needs a new one, and a migration.
	FormatVersion = 1
	// applicationID marks a SQLite file as ours. It reads "SAHD".
	applicationID = 0x53414844
	// damagedPrefix starts the name of a database that [Reset] has set aside.
	damagedPrefix = FileName + ".damaged-"
)

// Open opens the practice database in dir, and makes it from the seed if there is none.
// In a read-only folder it can be read all the same, and only a write fails.
func Open(dir string, seed func() (*Seed, error)) (w *World, created bool, err error) {
	w, created, err = openOrMake(dir, seed)
	if faultOf(err) != readOnly {
		return w, created, err
	}
	path := filepath.Join(dir, FileName)
	info, statErr := os.Stat(path)
	if errors.Is(statErr, fs.ErrNotExist) || statErr == nil && info.Size() == 0 {
		w, err = standIn(path, seed)
	}
	return w, false, err
}

// standIn is a fresh world in memory, in the place of a database that cannot be made. It refuses writes, which would be lost.
func standIn(path string, seed func() (*Seed, error)) (*World, error) {
	w, err := connect(inMemory, path)
	if err != nil {
		return nil, err
	}
	err = w.Atomically(func() error { return w.plant(seed) })
	if err == nil {
		err = w.script("PRAGMA query_only = true")
	}
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// inCopy calls fn with a copy of the world in memory.
func (w *World) inCopy(fn func(*World) error) error {
	copies := Pool{image: w.image}
	return errors.Join(copies.With(fn), copies.Close())
}

func openOrMake(dir string, seed func() (*Seed, error)) (w *World, created bool, err error) {
	if w, err = openFile(dir); err != nil {
		return nil, false, err
	}
	version, err := w.version()
	if err == nil && version == 0 {
		err = w.Atomically(func() error {
			// Another process may have made it while we waited for the lock.
			if version, err := w.version(); err != nil || version != 0 {
				return err
			}
			created = true
			return w.plant(seed)
		})
	}
	if err != nil {
		_ = w.Close()
		return nil, false, err
	}
	return w, created, nil
}

// Reset puts the practice database back to the seed, in one transaction. A
// damaged one is moved aside first, and its new path is returned.
func Reset(dir string, seed func() (*Seed, error)) (movedTo string, err error) {
	err = reseed(dir, seed)
	if faultOf(err) != damagedFile {
		return "", err
	}
	aside, err := os.CreateTemp(dir, damagedPrefix+"*")
	if err == nil {
		err = errors.Join(aside.Close(), os.Rename(filepath.Join(dir, FileName), aside.Name()))
	}
	if err != nil {
		return "", unwritable(dir, err)
	}
	return aside.Name(), reseed(dir, seed)
}

// DamagedCopies returns the paths of the databases that [Reset] has set aside in dir.
func DamagedCopies(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, storageError("cannot look for copies of the database in %s (%v); allow that folder to be listed",
			dir, yamlfile.WithoutPath(err))
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), damagedPrefix) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, nil
}

func reseed(dir string, seed func() (*Seed, error)) error {
	w, err := openFile(dir)
	if err != nil {
		return err
	}
	defer w.Close()
	return w.Atomically(func() error {
		if _, err := w.version(); err != nil {
			return err
		}
		err := w.dropTables()
		if faultOf(err) == failedQuery { // a sound table can always be dropped
			return w.damaged(err)
		}
		if err != nil {
			return err
		}
		return w.plant(seed)
	})
}

func (w *World) dropTables() error {
	// The search index goes first, since it takes its own tables with it.
	const ours = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rootpage > 0"
	tables, err := all(w, single[string], ours)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := w.script(`DROP TABLE IF EXISTS "` + strings.ReplaceAll(table, `"`, `""`) + `"`); err != nil {
			return err
		}
	}
	return nil
}

func openFile(dir string) (*World, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, unwritable(dir, err)
	}
	path := filepath.Join(dir, FileName)
	if err := mustBeOurs(path); err != nil {
		return nil, err
	}
	// secure_delete zeroes erased text. The default rollback journal, unlike a
	// write-ahead log, keeps no old copy of it once a transaction has ended.
	const options = "_pragma=busy_timeout(15000)&_pragma=secure_delete(1)&_pragma=temp_store(memory)&_pragma=synchronous(normal)"
	return connect("file:"+url.PathEscape(filepath.ToSlash(path))+"?"+options, path)
}

// mustBeOurs reads the header itself, because SQLite may change a file just by opening it.
func mustBeOurs(path string) error {
	file, err := openOrCreate(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := tryLocks(file.Fd()); err != nil {
		return withoutLocks(path, err)
	}
	header := make([]byte, 72)
	_, err = io.ReadFull(file, header)
	ours := bytes.HasPrefix(header, []byte("SQLite format 3\x00")) && binary.BigEndian.Uint32(header[68:]) == applicationID
	if ours || errors.Is(err, io.EOF) { // an empty file is one that nobody has seeded yet
		return nil
	}
	return storageError("%s is not a support-assistant database, or its header is damaged; "+
		"move it away, or choose another folder with --work", path)
}

// openOrCreate asks for the right to write only when there is no file yet.
func openOrCreate(path string) (*os.File, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			return nil, unwritable(filepath.Dir(path), err)
		}
	}
	if err != nil {
		return nil, storageError("cannot read %s (%v); allow that, or choose another folder with --work", path, yamlfile.WithoutPath(err))
	}
	return file, nil
}

// version is 0 for a database that has not been seeded.
func (w *World) version() (int, error) {
	version, err := one(w, single[int], "PRAGMA user_version")
	if version > FormatVersion {
		return 0, storageError("%s has format %d, from a newer support-assistant; upgrade, or choose another folder with --work",
			w.path, version)
	}
	return version, err
}

var errReadOnly = errors.New("the folder or its database is read-only")

func unwritable(dir string, err error) error {
	f := otherFault
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, errReadOnly) {
		f = readOnly
	}
	return f.errorf("cannot write to the work folder %s (%v); choose another with --work", dir, yamlfile.WithoutPath(err))
}
