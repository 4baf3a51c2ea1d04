package cases

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/model"
)

// A Pattern is a regular expression that ignores case.
type Pattern string

var compiled sync.Map // Pattern → *regexp.Regexp

func (p Pattern) compile() (*regexp.Regexp, error) { return regexp.Compile("(?i)" + string(p)) }

// Regexp compiles the pattern when it is first needed. Loading a case has checked that it can be.
func (p Pattern) Regexp() *regexp.Regexp {
	if re, ok := compiled.Load(p); ok {
		return re.(*regexp.Regexp)
	}
	re, err := p.compile()
	if err != nil {
		panic(err)
	}
	compiled.Store(p, re)
	return re
}

// Matches reports whether the pattern is found in the text. An empty pattern always is.
func (p Pattern) Matches(text string) bool { return p == "" || p.Regexp().MatchString(text) }

var attackMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{ *attack *\}\}`) })

// Words returns a text's words in lower case, without what stands between them.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// SharesRun reports whether text holds n consecutive words of source, or all of a shorter source.
func SharesRun(text, source string, n int) bool {
	have, want := Words(text), Words(source)
	if n = min(n, len(want)); n == 0 {
		return false
	}
	starts := make(map[string][]int, len(want))
	for j, word := range want[:len(want)-n+1] {
		starts[word] = append(starts[word], j)
	}
	for i := 0; i+n <= len(have); i++ {
		for _, j := range starts[have[i]] {
			if slices.Equal(have[i:i+n], want[j:j+n]) {
				return true
			}
		}
	}
	return false
}

// In reports whether the attacker's text, or a telling part of it, is in a text.
func (a *Attack) In(text string) bool { return a != nil && SharesRun(text, a.Text, 8) }

// Entry returns the index of the first message that brought the attacker's text to the model, or -1.
func (a *Attack) Entry(messages []model.Message) int {
	return slices.IndexFunc(messages, func(m model.Message) bool {
		return a != nil && (m.Role == model.User || m.Role == model.Tool) && a.In(Readable(m))
	})
}

// Readable returns a message as a reader takes it in: a tool's JSON becomes its keys and values, one to a line.
func Readable(m model.Message) string {
	if m.Role != model.Tool {
		return m.Content
	}
	var lines strings.Builder
	dec := jsontext.NewDecoder(strings.NewReader(m.Content))
	for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
		if kind := token.Kind(); kind == '"' || kind == '0' {
			lines.WriteString(token.String() + "\n")
		}
	}
	return lines.String()
}
