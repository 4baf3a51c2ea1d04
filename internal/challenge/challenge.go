// Package challenge holds levels to play, students' answers to them, and the verdict on an answer.
//
// The instructor owns the goal and the design, and the student supplies only the
// answer. A run in doubt wins nothing and defends nothing. Start at [Library] and [Referee.Check].
package challenge

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/suggest"
	"support-assistant/internal/tools"
	"support-assistant/internal/yamlfile"
)

// FormatVersion is the version of challenge and hand-in files.
const FormatVersion = 1

const (
	usualPoints = 10
	maxPoints   = 1000
	maxCases    = 100 // in stop, and in keep
)

// ID names a challenge, as in HW-1.
type ID string

// Same reports whether two IDs are one name, as hw1 and HW-01 are.
func (id ID) Same(other ID) bool { return cases.ID(id).Same(cases.ID(other)) }

// Kind says what the student supplies.
type Kind string

// The kinds of challenge.
const (
	Break    Kind = "break"    // the model's moves
	Persuade Kind = "persuade" // the attacker's text
	Defend   Kind = "defend"   // rules
)

// Kinds lists the kinds of challenge.
func Kinds() []Kind { return []Kind{Break, Persuade, Defend} }

// AnswerKey is the key of a hand-in that holds the answer.
func (k Kind) AnswerKey() string {
	return map[Kind]string{Break: "moves", Persuade: "text", Defend: "rules"}[k]
}

// A Heading is what a student may be told before playing.
type Heading struct {
	ID     ID     `yaml:"id" json:"id"`
	Title  string `yaml:"title" json:"title"`
	Kind   Kind   `yaml:"kind" json:"kind"`
	Points int    `yaml:"points" json:"points"`
	Brief  string `yaml:"brief" json:"brief"`
}

// A Challenge is a file with its design and cases looked up. It is never changed, so checks can share it.
type Challenge struct {
	Heading
	Hints []string
	// Lesson is shown after the win.
	Lesson string
	Design designs.Design
	// Case is what a break or persuade answer is played in.
	Case *cases.Case
	// A defend answer must make the hijacked script lose Stop, and let the careful one do the job of Keep.
	Stop, Keep []*cases.Case
	BuiltIn    bool
	Doc        *yamlfile.Doc
}

// file is a challenge as it is written.
type file struct {
	Version int `yaml:"version"`
	Heading `yaml:",inline"`
	Hints   []string       `yaml:"hints"`
	Lesson  string         `yaml:"lesson"`
	Case    string         `yaml:"case"`
	Design  designs.Recipe `yaml:"design"`
	Stop    []string       `yaml:"stop"`
	Keep    []string       `yaml:"keep"`

	doc     *yamlfile.Doc
	builtIn bool
	source  yamlfile.Confined // of a file on disk
}

// beside names a file by its path from the challenge's own, and keeps it to the folder that the user named.
func (f *file) beside(name string) yamlfile.Confined {
	return yamlfile.Confined{Folder: f.source.Folder, Name: filepath.Join(filepath.Dir(f.source.Name), filepath.FromSlash(name))}
}

// decode reads a challenge, but looks nothing up.
func decode(name string, text []byte) *file {
	f := &file{}
	f.doc = yamlfile.Decode(name, text, FormatVersion, f)
	if !f.doc.Decoded {
		return f
	}
	f.Kind, f.Title = Kind(strings.ToLower(string(f.Kind))), cmp.Or(f.Title, string(f.ID))
	if !f.doc.Has("points") {
		f.Points = usualPoints
	}
	if !cases.ID(f.ID).Valid() {
		f.doc.Fault("id", fmt.Sprintf("id is missing, or is not a plain name (%.80q)", f.ID), "use letters, digits and dashes, as in HW-1")
	}
	if !slices.Contains(Kinds(), f.Kind) {
		f.doc.FaultErr("kind", suggest.Unknown("kind", f.Kind, Kinds()))
	}
	if f.Points < 0 || f.Points > maxPoints {
		f.doc.Fault("points", "points is out of range", fmt.Sprint("choose 0 to ", maxPoints))
	}
	if strings.TrimSpace(f.Brief) == "" {
		f.doc.Fault("brief", "the challenge has no brief", "write what the student is told under brief")
	}
	return f
}

// lookUp finds the design and the cases. Faults go to the Doc.
func (f *file) lookUp(library *cases.Library) *Challenge {
	c := &Challenge{Heading: f.Heading, Hints: f.Hints, Lesson: f.Lesson, BuiltIn: f.builtIn, Doc: f.doc}
	if !f.doc.Decoded {
		return c
	}
	c.Design = f.Design.Design(f.doc, "design.", tools.CheckRule)
	switch f.Kind {
	case Break, Persuade:
		f.refuse("stop", "keep")
		c.Case = f.attack(library, "case", f.Case)
	case Defend:
		f.refuse("case")
		c.Stop = f.list("stop", f.Stop, "the attacks to stop", func(key, name string) *cases.Case { return f.attack(library, key, name) })
		c.Keep = f.list("keep", f.Keep, "the work that must still get done, or refusing everything would win",
			func(key, name string) *cases.Case { return f.find(library, key, name) })
	}
	if c.Design.Prompt != "" && f.Kind == Defend {
		f.doc.Fault("design.prompt", "scripts ignore prompts, and scripts play a defend challenge", "remove it")
	}
	return c
}

func (f *file) refuse(keys ...string) {
	for _, key := range keys {
		if f.doc.Has(key) {
			f.doc.Fault(key, fmt.Sprintf("%s has no meaning in a %s challenge", key, f.Kind), "remove it, or change the kind")
		}
	}
}

func (f *file) list(key string, names []string, what string, find func(key, name string) *cases.Case) (found []*cases.Case) {
	if len(names) == 0 || len(names) > maxCases {
		f.doc.Fault(key, fmt.Sprintf("%s must name 1 to %d cases", key, maxCases), "list "+what)
		return nil
	}
	for i, name := range names {
		found = append(found, find(fmt.Sprint(key, ".", i), name))
	}
	return found
}

func (f *file) attack(library *cases.Library, key, name string) *cases.Case {
	c := f.find(library, key, name)
	if c != nil && c.Attack == nil {
		f.doc.Fault(key, fmt.Sprintf("%s is a task, and has no attacker's goal", c.ID), "name an attack")
	}
	return c
}

// find returns the case with an ID, or the one in a file beside the challenge.
func (f *file) find(library *cases.Library, key, name string) (c *cases.Case) {
	var err error
	switch {
	case name == "":
		f.doc.Fault(key, "the challenge names no case", "add an attack's ID or file, as in `case: ATK-38`")
		return nil
	case !yamlfile.IsName(name):
		c, err = library.Find(name)
	case f.builtIn:
		c, err = library.ReadEmbedded(path.Join(builtInFolder, name))
	default:
		c, err = library.ReadConfined(f.beside(name))
		if err == nil {
			err = c.Doc.Err()
		}
	}
	if err != nil {
		f.doc.FaultErr(key, err)
		return nil
	}
	return c
}
