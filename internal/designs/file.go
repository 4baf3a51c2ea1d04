package designs

import (
	"fmt"
	"path/filepath"
	"strings"

	"support-assistant/internal/yamlfile"
)

// FileVersion is the version of design files.
const FileVersion = 1

type file struct {
	Version int      `yaml:"version"`
	Base    string   `yaml:"base"`
	With    []string `yaml:"with"`
	Without []string `yaml:"without"`
	Prompt  string   `yaml:"prompt"`
}

// Find returns the built-in design with a name, or a student's own from a YAML file.
func Find(name string) (Design, error) {
	if !yamlfile.IsName(name) {
		return Named(name)
	}
	d, doc := Read(name)
	return d, doc.Err()
}

// Read loads a design file. Its faults are in the Doc.
func Read(name string) (Design, *yamlfile.Doc) {
	f := file{Base: Default}
	doc := yamlfile.Read(name, FileVersion, &f)
	if !doc.Decoded {
		return Design{}, doc
	}
	base, err := Named(f.Base)
	if err != nil {
		doc.FaultErr("base", err)
	}
	d, err := base.Adjust(knownSwitches(doc, "with", f.With), knownSwitches(doc, "without", f.Without))
	if err != nil {
		doc.FaultErr("without", err)
	}
	d.Prompt = strings.TrimSpace(f.Prompt)
	return d.called(filepath.ToSlash(name), "your own, built on "+base.Name), doc
}

// knownSwitches gives each unknown name a fault at its own line, and returns the others.
func knownSwitches(doc *yamlfile.Doc, key string, names []string) (known []string) {
	for i, name := range names {
		if _, err := parseSwitches([]string{name}); err != nil {
			doc.FaultErr(fmt.Sprint(key, ".", i), err)
		} else {
			known = append(known, name)
		}
	}
	return known
}

// Flags returns what chooses this design on a command line.
func (d Design) Flags() string {
	flags := "--design " + d.Name
	base, _ := Find(d.Name) // it was found before
	if on := d.Without(base.Switches...).SwitchList(); len(on) > 0 {
		flags += " --with " + strings.Join(on, ",")
	}
	if off := base.Without(d.Switches...).SwitchList(); len(off) > 0 {
		flags += " --without " + strings.Join(off, ",")
	}
	return flags
}
