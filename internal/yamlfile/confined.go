package yamlfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A Confined is a file that somebody handed in. No link is followed out of its folder.
type Confined struct{ Folder, Name string }

// Confine keeps a file to the folder that it lies in.
func Confine(path string) Confined { return Confined{filepath.Dir(path), filepath.Base(path)} }

// Path is how the file is shown.
func (c Confined) Path() string { return filepath.Join(c.Folder, c.Name) }

// OpenFolder opens a folder of hand-ins. In class/kim, kim may have come from a
// shell's * and from a student, so it must stay inside class.
func OpenFolder(folder string) (*os.Root, error) {
	top, rest, nested := strings.Cut(filepath.Clean(folder), string(filepath.Separator))
	if !nested || !filepath.IsLocal(folder) {
		return os.OpenRoot(folder)
	}
	root, err := os.OpenRoot(top)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.OpenRoot(rest)
}

// Read is [Read] for a confined file.
func (c Confined) Read(version int, into any) *Doc {
	text, faults := c.ReadBytes()
	if faults != nil {
		return &Doc{Name: c.Path(), Faults: faults}
	}
	return Decode(c.Path(), text, version, into)
}

// ReadBytes is [ReadBytes] for a confined file.
func (c Confined) ReadBytes() ([]byte, Faults) {
	var text []byte
	root, err := OpenFolder(c.Folder)
	if err == nil {
		defer root.Close()
		text, err = readRegular(c.Name, root.Stat, root.Open)
	}
	if leadsOut(err) {
		return nil, Faults{{c.Path(), 1, "a link leads out of the folder, or is absolute", "put the file itself there, or name it where it is"}}
	}
	return withinSize(c.Path(), text, err)
}

// leadsOut goes by the words, since package os does not export this error.
func leadsOut(err error) bool {
	cause, ok := errors.AsType[*fs.PathError](err)
	return ok && strings.HasSuffix(cause.Err.Error(), "path escapes from parent")
}

// Replace rewrites the file whole, or leaves it as it was. A link inside the folder stays a link.
func (c Confined) Replace(content []byte) error {
	root, err := OpenFolder(c.Folder)
	if err != nil {
		return err
	}
	defer root.Close()
	info, err := root.Stat(c.Name)
	if err != nil {
		return err
	}
	target, err := c.target()
	if err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(target), "."+rand.Text())
	defer root.Remove(draft) //nolint:errcheck // it is gone once renamed
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Chmod(info.Mode().Perm()), file.Sync(), file.Close()); err != nil {
		return err
	}
	return root.Rename(draft, target)
}

// target is the file's name in its folder, with links resolved.
func (c Confined) target() (string, error) {
	folder, err := filepath.EvalSymlinks(c.Folder)
	if err != nil {
		return "", err
	}
	file, err := filepath.EvalSymlinks(c.Path())
	if err != nil {
		return "", err
	}
	return filepath.Rel(folder, file)
}
