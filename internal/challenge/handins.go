package challenge

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"support-assistant/internal/yamlfile"
)

// The limits count apart for a student's folder and for each zip, so one bad zip costs nothing beside it.
const (
	maxListed    = 50_000 // names in a folder
	maxFolders   = 32     // one inside the other
	maxFiles     = 500    // that are read
	maxRead      = 1 << 20
	maxZipDepth  = 2
	maxZips      = 20 // at each depth
	maxZipIndex  = 4 << 20
	maxInnerZip  = 16 << 20
	maxZipInput  = 64 << 20
	zipEncrypted = 1 // a bit of an entry's flags
)

// A found is a file in a folder or a zip. Its name is only ever shown, so a zip's ../ leads nowhere.
type found struct {
	name string
	info fs.FileInfo
	open func() (io.ReadCloser, error)
}

// A search goes through what one student handed in. Each file is either taken or left with a reason.
type search struct {
	// rank is lowest for the names that most likely hold an answer. Those are read first.
	rank  func(name string) int
	take  func(name string, text []byte)
	leave func(name, reason string)
	zips  [maxZipDepth]int
}

// place searches a student's entry in the class's folder.
func (s *search) place(class *os.Root, entry fs.DirEntry) {
	if !entry.IsDir() {
		s.read(s.onDisk(class, entry.Name(), entry), 0)
		return
	}
	folder, err := class.OpenRoot(entry.Name())
	if err != nil {
		s.failed(entry.Name(), err)
		return
	}
	defer folder.Close()
	s.read(s.list(folder), 0)
}

func (s *search) failed(name string, err error) {
	s.leave(name, fmt.Sprintf("cannot be read (%v)", yamlfile.WithoutPath(err)))
}

func (s *search) onDisk(root *os.Root, name string, entry fs.DirEntry) []found {
	info, err := entry.Info()
	if err != nil {
		s.failed(name, err)
		return nil
	}
	return []found{{name, info, func() (io.ReadCloser, error) { return root.Open(name) }}}
}

// list goes level by level, so that a huge subfolder hides nothing above it. fs.WalkDir
// would not do: it has no limit, and refuses the names that an old archiver leaves in Latin-1.
func (s *search) list(root *os.Root) (files []found) {
	room := maxListed
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		folder := queue[0]
		if room <= 0 || strings.Count(folder, "/") >= maxFolders {
			s.leave(folder, "was not opened, since there are too many files or folders")
			continue
		}
		entries, err := readSome(root, folder, room)
		if err != nil {
			s.failed(folder, err)
		}
		room -= len(entries)
		if room <= 0 {
			s.leave(folder, "was only partly read, since there are too many files")
		}
		for _, entry := range entries {
			switch name := path.Join(folder, entry.Name()); {
			case isLitter(entry.Name()):
			case entry.IsDir():
				queue = append(queue, name)
			default:
				files = append(files, s.onDisk(root, name, entry)...)
			}
		}
	}
	return files
}

func readSome(root *os.Root, name string, most int) ([]fs.DirEntry, error) {
	folder, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	entries, err := folder.ReadDir(most)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// read takes the likely and the small files first, so that the limits fall on the others.
func (s *search) read(files []found, zipDepth int) {
	ranks := make(map[string]int, len(files))
	for _, f := range files {
		ranks[f.name] = s.rank(f.name)
	}
	slices.SortStableFunc(files, func(a, b found) int {
		return cmp.Or(cmp.Compare(ranks[a.name], ranks[b.name]), cmp.Compare(a.info.Size(), b.info.Size()))
	})
	count, size := 0, 0
	for _, f := range files {
		switch reason := unreadable(f); {
		case reason != "":
			s.leave(f.name, reason)
		case extension(f.name) == ".zip":
			s.unzip(f, zipDepth)
		case f.info.Size() > yamlfile.MaxBytes:
			s.leave(f.name, fmt.Sprintf("is larger than a hand-in may be (%d KB)", yamlfile.MaxBytes>>10))
		case count >= maxFiles || size >= maxRead:
			s.leave(f.name, fmt.Sprintf("was not read, since %d files or %d MB came before it", maxFiles, maxRead>>20))
		default:
			text, err := f.content(yamlfile.MaxBytes + 1)
			count, size = count+1, size+len(text)
			if err != nil {
				s.failed(f.name, err)
			} else {
				s.take(f.name, text)
			}
		}
	}
}

// unreadable says why a file is not even opened, or returns "".
func unreadable(f found) string {
	switch {
	case f.info.Mode()&fs.ModeSymlink != 0:
		return "is a link, and links are not followed; hand in the file itself"
	case !f.info.Mode().IsRegular(): // opening a pipe could wait for ever
		return "is not a regular file"
	}
	switch extension(f.name) {
	case ".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf":
		return "is a Word file or another document; save the answer as plain text"
	case ".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz":
		return "is an archive, but no zip file; unpack it, or zip its files"
	}
	return ""
}

func (f found) content(most int64) ([]byte, error) {
	file, err := f.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

func (s *search) unzip(f found, depth int) {
	if depth >= maxZipDepth || s.zips[depth] >= maxZips || depth > 0 && f.info.Size() > maxInnerZip {
		s.leave(f.name, "was not opened, since the zip files are too many, too large or nested too deep; hand in the answers alone")
		return
	}
	s.zips[depth]++
	if err := s.readZip(f, depth); err != nil {
		s.failed(f.name, err)
	}
}

func (s *search) readZip(f found, depth int) error {
	file, err := f.open()
	if err != nil {
		return err
	}
	defer file.Close()
	source, onDisk := file.(io.ReaderAt)
	if !onDisk {
		whole, err := io.ReadAll(io.LimitReader(file, maxInnerZip))
		if err != nil {
			return err
		}
		source = bytes.NewReader(whole)
	}
	input := &metered{source, maxZipIndex}
	archive, err := zip.NewReader(input, f.info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	input.left = maxZipInput
	var files []found
	for _, entry := range archive.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/") // as some Windows programs write them
		switch shown := f.name + "/" + name; {
		case strings.HasSuffix(name, "/") || slices.ContainsFunc(strings.Split(name, "/"), isLitter):
		case entry.Flags&zipEncrypted != 0:
			s.leave(shown, "has a password; zip it without one")
		default:
			files = append(files, found{shown, entry.FileInfo(), entry.Open})
		}
	}
	s.read(files, depth+1)
	return nil
}

// metered bounds what a zip can make its reader go through, whatever sizes it claims.
type metered struct {
	io.ReaderAt
	left int
}

func (m *metered) ReadAt(p []byte, offset int64) (int, error) {
	m.left -= len(p)
	if m.left < 0 {
		return 0, errors.New("the zip file holds too much")
	}
	return m.ReaderAt.ReadAt(p, offset)
}
