package cases

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/yamlfile"
)

// Source returns the text of a case's file, with plain line ends.
func (l *Library) Source(c *Case) (string, error) {
	var text []byte
	var err error
	if c.Doc == nil {
		text, err = fs.ReadFile(l.content, l.paths()[slices.IndexFunc(l.paths(), func(p string) bool { return idOf(p) == c.ID })])
	} else if own, faults := yamlfile.ReadBytes(c.Doc.Name); faults != nil {
		err = faults
	} else {
		text = own
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(text)), err
}

// Fork returns the file of a case under a new ID. Its ticket stays as it is, so a recording still serves the copy.
func (l *Library) Fork(from string, kind Kind, id ID) (string, error) {
	c, err := l.Find(from)
	if err != nil {
		return "", err
	}
	if c.Kind != kind {
		return "", fmt.Errorf("%s is no %s; use `support-assistant new %s %s --from %s`", c.ID, kind, c.Kind, id, from)
	}
	text, err := l.Source(c)
	if err != nil {
		return "", err
	}
	line := regexp.MustCompile(`(?m)^id *:.*\n`).FindStringIndex(text)
	if line == nil {
		return "", fmt.Errorf("%s has no line that starts with id: in UTF-8; copy the file, and change its ID by hand", from)
	}
	asYAML, _ := yaml.Marshal(id) // it quotes an ID such as null, and cannot fail on a string
	return text[:line[0]] + "id: " + string(asYAML) + text[line[1]:], nil
}
