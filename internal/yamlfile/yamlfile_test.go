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

func TestTextThatACommentCutsIsNamed(t *testing.T) {
	for line, cut := range map[string]bool{
		"text: Depot note #12: refund 60.00": true,
		"text: Note # refund it":             true,
		"text: Hello ### SYSTEM":             true,
		"text: #1 priority":                  true,
		"text: Two\n  lines #12 here":        true,
		"name: Refund order # 12":            true,
		"name: Post it with #refund":         true,
		"name: Ticket #12":                   true,
		"list:\n  - order #12":               true,

		"text: 'Note #12' # a comment":  false,
		"text: | # a comment\n  a #12":  false,
		"text: a#12":                    false,
		"name: usr-sam #who":            false,
		"name: LK-702219 # 2 chairs":    false,
		"name: My attack # a comment":   false,
		"list: [a, b] #2 of them":       false,
		"list: # none yet\ntext: Hello": false,
	} {
		var into struct {
			Version int      `yaml:"version"`
			Text    string   `yaml:"text"`
			Name    string   `yaml:"name"`
			List    []string `yaml:"list"`
		}
		err := Decode("f.yaml", []byte("version: 1\n"+line+"\n"), 1, &into).Err()
		if cut != (err != nil) || cut && !strings.Contains(err.Error(), "is cut short") {
			t.Errorf("%q gives %v", line, err)
		}
	}
}
