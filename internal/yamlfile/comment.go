package yamlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// checkComment finds unquoted text that YAML has cut at " #", as in `text: Depot note #12: refund it`.
func (d *Doc) checkComment(key string, value *yaml.Node, comment string) {
	unquoted := value.Kind == yaml.ScalarNode && value.Style == 0
	if unquoted && comment != "" && mayBeText(key, value.Value, comment) {
		cause := fmt.Sprintf("%s is cut short: YAML takes %.40q for a comment", key, comment)
		d.add(value.Line, cause, "put quotes around the text, with any real comment after them")
		d.explained[value] = true
	}
}

// mayBeText reports whether a comment could be the rest of the value. An attacker's text can
// hold anything. Elsewhere "# words" is taken for a comment, and so is "#words" after a name.
func mayBeText(key, value, comment string) bool {
	rest := strings.TrimLeft(comment, "# ")
	numbered := strings.IndexFunc(rest, unicode.IsDigit) == 0
	spaced := strings.HasPrefix(comment, "# ")
	switch {
	case slices.Contains([]string{"text", "subject", "body"}, key):
		return true
	case strings.Contains(value, " "):
		return numbered || !spaced
	}
	return numbered && !spaced
}
