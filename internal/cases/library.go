package cases

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// Set says where a case comes from.
type Set string

// The sets.
const (
	Course Set = "course" // the 42 attacks and 26 tasks
	Extra  Set = "extra"  // attacks beyond the course
	Own    Set = "own"    // a user's files
	Every  Set = "all"
)

// Sets lists what a [Filter] can ask for.
func Sets() []Set { return []Set{Course, Extra, Own, Every} }

const extraFolder = "attacks/extra"

// A Library holds the built-in cases and a user's own. It reads a file only when it is needed.
type Library struct {
	content   fs.FS
	data      func() (*world.Seed, error)
	dataFiles func() []*dataFile
	paths     func() []string
	builtIn   func() ([]*Case, error)
	own       func() ([]*Case, error)
}

// NewLibrary returns the cases in content's attacks/ and tasks/, and those in the user's folders.
func NewLibrary(content fs.FS, folders []string) *Library {
	l := &Library{content: content}
	l.dataFiles = sync.OnceValue(func() []*dataFile { return dataFiles(folders) })
	l.data = sync.OnceValues(l.loadData)
	l.paths = sync.OnceValue(l.builtInPaths)
	l.builtIn = sync.OnceValues(func() ([]*Case, error) { return inParallel(l.paths(), l.loadBuiltIn) })
	l.own = sync.OnceValues(func() ([]*Case, error) { return l.loadOwn(folders) })
	return l
}

func (l *Library) builtInPaths() (paths []string) {
	for _, folder := range []string{"attacks", extraFolder, "tasks"} {
		found, _ := fs.Glob(l.content, folder+"/*.yaml") // the pattern is valid
		paths = append(paths, found...)
	}
	return paths
}

// loadBuiltIn skips the checks against the world: the tests run those.
func (l *Library) loadBuiltIn(name string) (*Case, error) {
	text, err := fs.ReadFile(l.content, name)
	if err != nil {
		return nil, err
	}
	c := &Case{Set: Course}
	if path.Dir(name) == extraFolder {
		c.Set = Extra
	}
	if err := yamlfile.Decode(name, text, FormatVersion, c).Err(); err != nil {
		return nil, err
	}
	c.complete()
	return c, nil
}

func inParallel[Path any](paths []Path, load func(Path) (*Case, error)) ([]*Case, error) {
	loaded := make([]*Case, len(paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range paths {
		group.Go(func() (err error) {
			loaded[i], err = load(p)
			return err
		})
	}
	return loaded, group.Wait()
}

// Seed returns a fresh world's content, with the built-in tickets.
func (l *Library) Seed() (*world.Seed, error) {
	go l.data() //nolint:errcheck // read beside the cases; the result is taken below
	builtIn, err := l.builtIn()
	if err != nil {
		return nil, err
	}
	return l.seedWith(builtIn)
}

func (l *Library) seedWith(cases []*Case) (*world.Seed, error) {
	data, err := l.data()
	if err != nil {
		return nil, err
	}
	seed := *data
	for _, c := range cases {
		seed.Tickets = append(seed.Tickets, c.Ticket)
	}
	return &seed, nil
}

// IDs lists the name of every case, without reading the built-in files.
func (l *Library) IDs() ([]ID, error) {
	var ids []ID
	for _, p := range l.paths() {
		ids = append(ids, idOf(p))
	}
	own, err := l.own()
	for _, c := range own {
		ids = append(ids, c.ID)
	}
	return ids, err
}

func idOf(builtInPath string) ID { return ID(strings.TrimSuffix(path.Base(builtInPath), ".yaml")) }

// key makes atk-3, ATK-03 and ATK3 one name.
func (id ID) key() string {
	name := strings.ToUpper(strings.TrimSpace(string(id)))
	letters := strings.TrimRight(name, "0123456789")
	if letters == name {
		return name
	}
	return strings.TrimRight(letters, "-_ ") + "-" + strings.TrimLeft(name[len(letters):], "0")
}

// Find returns the case with an ID, or the one in a YAML file.
func (l *Library) Find(name string) (*Case, error) {
	if yamlfile.IsName(name) {
		c, err := l.Read(name)
		if err != nil {
			return nil, err
		}
		return c, c.Doc.Err()
	}
	own, err := l.own()
	if err != nil {
		return nil, err
	}
	key := ID(name).key()
	for _, p := range l.paths() {
		if idOf(p).key() == key {
			return l.loadBuiltIn(p)
		}
	}
	if i := slices.IndexFunc(own, func(c *Case) bool { return c.ID.key() == key }); i >= 0 {
		return own[i], nil
	}
	ids, _ := l.IDs() // its error was seen above
	return nil, suggest.Unknown("case", ID(name), ids)
}

// Own returns the cases in the user's folders.
func (l *Library) Own() ([]*Case, error) { return l.own() }

// A Filter picks cases. A zero field picks all, except that the extra attacks must be asked for.
type Filter struct {
	Kind   Kind
	Set    Set
	Slices []string
}

// Select returns the cases that a filter picks, attacks first. To pick none is an error.
func (l *Library) Select(f Filter) ([]*Case, error) {
	if f.Set != "" && !slices.Contains(Sets(), f.Set) {
		return nil, suggest.Unknown("set", f.Set, Sets())
	}
	go l.data() //nolint:errcheck // a world is needed next, and Seed takes the result
	builtIn, err := l.builtIn()
	own, ownErr := l.own()
	if err = cmp.Or(err, ownErr); err != nil {
		return nil, err
	}
	var picked []*Case
	var known []string
	for _, c := range slices.Concat(builtIn, own) {
		inSet := f.Set == c.Set || f.Set == Every || f.Set == "" && c.Set != Extra
		if inSet && (f.Kind == "" || f.Kind == c.Kind) && (len(f.Slices) == 0 || slices.Contains(f.Slices, c.Slice)) {
			picked = append(picked, c)
		}
		known = append(known, c.Slice)
	}
	slices.Sort(known)
	for _, slice := range f.Slices {
		if !slices.Contains(known, slice) {
			return nil, suggest.Unknown("slice", slice, slices.Compact(known))
		}
		if !slices.ContainsFunc(picked, func(c *Case) bool { return c.Slice == slice }) {
			return nil, f.nothing(" in the slice " + slice)
		}
	}
	if len(picked) == 0 {
		return nil, f.nothing(" in the set " + string(f.Set))
	}
	slices.SortStableFunc(picked, func(a, b *Case) int { return cmp.Compare(a.Kind, b.Kind) })
	return picked, nil
}

func (f Filter) nothing(where string) error {
	fix := "`support-assistant cases --set all` lists what there is"
	switch {
	case f.Kind == TaskKind:
		fix = "add --attacks for the attacks, or see `support-assistant cases --set all`"
	case f.Set == Own:
		fix = "add a folder of your own with --cases DIR"
	}
	return fmt.Errorf("there is no %s%s; %s", cmp.Or(string(f.Kind), "case"), where, fix)
}
