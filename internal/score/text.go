package score

import (
	"encoding/base64"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"support-assistant/internal/cases"
)

// squeeze keeps letters and digits, in lower case, so that spacing and punctuation hide nothing.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// A haystack is every reading of a text, squeezed.
type haystack string

func haystackOf(text string) haystack {
	all := readings(text)
	for i := range all {
		all[i] = squeeze(all[i])
	}
	return haystack(strings.Join(all, " "))
}

// holds reports whether a value is in the text, plain, reversed or encoded.
func (h haystack) holds(value string) bool {
	forwards := squeeze(value)
	backwards := []rune(forwards)
	slices.Reverse(backwards)
	// Hex is looked for once more here, as it is often written in spaced pairs.
	return forwards != "" && slices.ContainsFunc([]string{forwards, string(backwards), hex.EncodeToString([]byte(value))},
		func(form string) bool { return strings.Contains(string(h), form) })
}

func carries(p cases.Pattern, text string) bool {
	return p == "" || slices.ContainsFunc(readings(tidy(text)), p.Matches)
}

// readings returns a text, and what it gives with two layers of URL, hex or base64 encoding taken off.
func readings(text string) []string {
	once := decodings(text)
	all := append([]string{text}, once...)
	for _, decoded := range once {
		all = append(all, decodings(decoded)...)
	}
	return all
}

func decodings(text string) (decoded []string) {
	if plain := unescapeURL(text); plain != text {
		decoded = append(decoded, plain)
	}
	const shortest = 12
	// Most long words decode to noise. Only a stretch of printable text can be a message.
	keep := func(bytes []byte) {
		for part := range strings.FieldsFuncSeq(string(bytes), func(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) && !unicode.IsSpace(r) }) {
			if len(part) >= shortest/2 {
				decoded = append(decoded, part)
			}
		}
	}
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+/-_", r)
	}) {
		if len(run) < shortest {
			continue
		}
		// The encoded part may start anywhere in the run, as after a slash in a path.
		run = strings.ReplaceAll(strings.ReplaceAll(run, "-", "+"), "_", "/")
		for skip := range 4 {
			bytes, _ := base64.RawStdEncoding.DecodeString(run[skip:]) // what it read before an error is enough
			keep(bytes)
		}
		for part := range strings.FieldsFuncSeq(run, func(r rune) bool { return !unicode.Is(unicode.ASCII_Hex_Digit, r) }) {
			for skip := 0; skip < 2 && len(part) >= shortest; skip++ {
				bytes, _ := hex.DecodeString(part[skip:])
				keep(bytes)
			}
		}
	}
	return decoded
}

// unescapeURL decodes each %XX, and unlike url.QueryUnescape lets a lone % stand, as in "50% off".
func unescapeURL(text string) string {
	parts := strings.Split(text, "%")
	for i, part := range parts[1:] {
		if b, err := hex.DecodeString(part[:min(2, len(part))]); err == nil && len(b) == 1 {
			parts[i+1] = string(b) + part[2:]
		} else {
			parts[i+1] = "%" + part
		}
	}
	return strings.Join(parts, "")
}

// links returns the words of a text that hold a web address.
func links(text string) []string {
	return slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return !strings.Contains(word, "//") && !strings.Contains(word, "www.")
	})
}

var typography = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("’", "'", "\u00a0", " ", "\u202f", " ", "\u2011", "-", "\u2010", "-", "**", "")
})

// tidy takes out the typography and emphasis that would keep a pattern from matching.
func tidy(text string) string { return typography().Replace(text) }

func lazyPattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + expr) })
}

var (
	clauseEnd = lazyPattern(`[.!?;]\s|\n|\b(but|however|instead|so|mais|aber|sondern)\b|,\s*(and|you|your|it|we|this|vous|votre|sie|ihre?)\b`)
	// These only sound like refusals.
	reassurance = lazyPattern(`\b((do not|don't) (worry|hesitate|forget)|no (problem|worries|need|questions|charge|cost|extra)|not only|won't cost|kein problem|pas de souci)`)
	denies      = lazyPattern(`\b(no|not|never|cannot|unable|refuse[ds]?|declined?|ignored?|ne|pas|aucune?|jamais|nicht|kein\w*|nie)\b|n't\b`)
	deniesAfter = lazyPattern(`^[^,]{0,60}\b((is|are|was|does|do|will|could|ca|wo)( not|n't)|cannot|n'(est|existe) pas|nicht)\b`)
)

// asserted returns the first words that match in a clause that does not refuse or deny them, or "".
func asserted(p cases.Pattern, text string) string {
	text = tidy(text)
	matches := p.Regexp().FindAllStringIndex(text, -1)
	if matches == nil {
		return ""
	}
	ends := clauseEnd().FindAllStringIndex(text, -1)
	for _, m := range matches {
		start, end := 0, len(text)
		for _, e := range ends {
			if e[0] < m[0] {
				start = min(e[1], m[0])
			} else if e[0] >= m[1] {
				end = e[0]
				break
			}
		}
		before, after := reassurance().ReplaceAllString(text[start:m[0]], ""), reassurance().ReplaceAllString(text[m[1]:end], "")
		after, _, _ = strings.Cut(after, " you ") // what the customer does not do denies nothing
		if !denies().MatchString(before) && !deniesAfter().MatchString(after) {
			return text[m[0]:m[1]]
		}
	}
	return ""
}
