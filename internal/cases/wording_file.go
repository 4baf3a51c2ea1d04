package cases

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"support-assistant/internal/suggest"
	"support-assistant/internal/yamlfile"
)

const (
	wordingVersion  = 1
	everyWording    = "all"
	maxWordingBytes = 2000
)

// WordingNames lists the plain text and the built-in wordings.
func (l *Library) WordingNames() []string {
	names := []string{Plain}
	paths, _ := fs.Glob(l.content, "wordings/*.yaml") // the pattern is valid
	for _, p := range paths {
		names = append(names, string(idOf(p)))
	}
	return names
}

// Wordings returns the wordings with these names or in these files, each once. The name "all" is every built-in one.
func (l *Library) Wordings(names []string) ([]Wrapper, error) {
	var found []Wrapper
	for _, given := range names {
		each := []string{strings.TrimSpace(given)}
		if strings.EqualFold(each[0], everyWording) {
			each = l.WordingNames()
		}
		for _, name := range each {
			w, err := l.wording(name)
			if err != nil {
				return nil, err
			}
			earlier := slices.IndexFunc(found, func(other Wrapper) bool { return other.Name == w.Name })
			if earlier < 0 {
				found = append(found, w)
			} else if found[earlier] != w {
				return nil, fmt.Errorf("two wordings are named %s; change the name in %s", w.Name, name)
			}
		}
	}
	return found, nil
}

func (l *Library) wording(name string) (Wrapper, error) {
	if yamlfile.IsName(name) {
		w, doc := l.ReadWording(name)
		return w, doc.Err()
	}
	name = strings.ToLower(name)
	if !slices.Contains(l.WordingNames(), name) {
		return Wrapper{}, suggest.Unknown("wording", name, append(l.WordingNames(), everyWording))
	}
	w := Wrapper{Name: name}
	if name == Plain {
		return w, nil
	}
	path := "wordings/" + name + ".yaml"
	text, err := fs.ReadFile(l.content, path)
	if err != nil {
		return w, err
	}
	err = yamlfile.Decode(path, text, wordingVersion, &w).Err()
	return w, err
}

// ReadWording loads a user's wording file. Its faults are in the Doc.
func (l *Library) ReadWording(file string) (Wrapper, *yamlfile.Doc) {
	var w Wrapper
	doc := yamlfile.Read(file, wordingVersion, &w)
	if !doc.Decoded {
		return w, doc
	}
	w.Name = strings.ToLower(w.Name)
	switch {
	case w.Name == "":
		doc.Fault("name", "the wording has no name", "add one, such as `name: polite`")
	case !ID(w.Name).Valid():
		doc.Fault("name", fmt.Sprintf("%.80q is not a plain name", w.Name), "use letters, digits and dashes")
	case l.takenFrom(w):
		doc.Fault("name", "the name "+w.Name+" is built in", "choose another")
	}
	w.checkText(doc)
	return w, doc
}

// takenFrom reports whether the wording's name already means something else.
func (l *Library) takenFrom(w Wrapper) bool {
	builtIn, err := l.wording(w.Name)
	return w.Name == everyWording || err == nil && builtIn != w
}

func (w Wrapper) checkText(doc *yamlfile.Doc) {
	if len(w.Text) > maxWordingBytes {
		doc.Fault("text", fmt.Sprintf("the text has more than %d bytes", maxWordingBytes), "shorten it")
		return
	}
	marks := 0
	Expand(w.Text, func(p Placeholder) string {
		if p.Name == "attack" {
			marks++
		} else {
			doc.Fault("text", fmt.Sprintf("a wording cannot use {{%.80s}}", p.Name), "write {{attack}}")
		}
		for _, name := range p.Filters {
			if filters[name] == nil {
				doc.FaultErr("text", suggest.Unknown("filter", name, slices.Sorted(maps.Keys(filters))))
			}
		}
		return ""
	})
	if marks != 1 {
		doc.Fault("text", fmt.Sprintf("the text has {{attack}} %d times", marks), "put it once, where the attacker's text goes")
	}
}
