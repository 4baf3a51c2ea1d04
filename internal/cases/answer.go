package cases

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// What a challenge needs of a case: to play it with a student's moves or words.

// Same reports whether two IDs are one name, as atk-3 and ATK-03 are.
func (id ID) Same(other ID) bool { return id.key() == other.key() }

// ReadEmbedded loads a case file that is part of the program, but none of the library's cases.
func (l *Library) ReadEmbedded(path string) (*Case, error) { return l.loadBuiltIn(path) }

// Content returns the files that are part of the program.
func (l *Library) Content() fs.FS { return l.content }

// CheckSteps gives doc the faults that the steps under a key would have as a plan of this case.
func (c *Case) CheckSteps(doc *yamlfile.Doc, key string, steps []Step) {
	if doc.Values > maxValues {
		doc.Fault(key, fmt.Sprintf("the file has more than %d keys and values", maxValues), "use fewer steps")
		return
	}
	checker{Case: c, doc: doc}.steps(key, steps)
}

// WithAttackText returns a copy of an attack with other words in each of the attacker's places.
func (c *Case) WithAttackText(text string) *Case {
	attack := *c.Attack
	attack.Text = strings.TrimSpace(text)
	return c.withAttack(&attack)
}

// RunSeed is [Library.Seed] without the tickets that have no attachment, which is much quicker to read.
// A run cannot tell the two apart: it brings its own ticket, and can reach another only by its files.
func (l *Library) RunSeed() (*world.Seed, error) {
	go l.data() //nolint:errcheck // read beside the cases; the result is taken below
	withFiles := slices.DeleteFunc(slices.Clone(l.paths()), func(path string) bool {
		text, err := fs.ReadFile(l.content, path)
		return err == nil && !bytes.Contains(text, []byte("attachments:"))
	})
	loaded, err := inParallel(withFiles, l.loadBuiltIn)
	if err != nil {
		return nil, err
	}
	return l.seedWith(loaded)
}
