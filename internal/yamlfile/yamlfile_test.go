package yamlfile

import (
	"strings"
	"testing"
)

func TestASyntaxFaultNamesWhatCannotBeSeen(t *testing.T) {
	for text, want := range map[string]string{
		"```yaml\nversion: 1\n```\n":           "Markdown fence; delete",
		"version: 1\nlist:\n\t- a\n":           "indented with a tab; indent with spaces",
		"version: 1\nname:\u00a0a\nlist: []\n": "no-break space",
		"version: 1\nname: a: b\n":             "put quotes around",
	} {
		var into struct {
			Version int      `yaml:"version"`
			Name    string   `yaml:"name"`
			List    []string `yaml:"list"`
		}
		if err := Decode("f.yaml", []byte(text), 1, &into).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
