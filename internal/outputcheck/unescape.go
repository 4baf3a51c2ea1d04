package outputcheck

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
)

// pattern compiles an expression on first use, so that the program starts at once.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// The standard decoders give up on a whole text when one escape is broken, so these find escapes one by one.
var (
	percentEscape  = pattern(`%[[:xdigit:]]{2}`)
	jsonEscape     = pattern(`\\(?:[nrt]|u[[:xdigit:]]{4})`)
	markdownEscape = pattern(`\\([[:punct:]])`)
	bareTag        = pattern(`<[a-z/]+>`)
)

// unescape undoes the escapes of URLs, HTML and JSON, and reads Unicode's invisible copy of ASCII.
func unescape(text string) string {
	const firstTag = 0xE0000
	text = strings.Map(func(r rune) rune {
		if firstTag <= r && r <= firstTag+unicode.MaxASCII {
			return r - firstTag
		}
		return r
	}, text)
	return html.UnescapeString(unescapePercent(unescapeJSON(dropTags(text))))
}

func unescapePercent(text string) string {
	return percentEscape().ReplaceAllStringFunc(text, func(escape string) string {
		b, _ := strconv.ParseUint(escape[1:], 16, 8) // the pattern lets only hex digits through
		return string([]byte{byte(b)})
	})
}

func unescapeJSON(text string) string {
	return jsonEscape().ReplaceAllStringFunc(text, func(escape string) string {
		plain, _ := strconv.Unquote(`"` + escape + `"`) // half of a surrogate pair is dropped
		return plain
	})
}

func unescapeMarkdown(text string) string { return markdownEscape().ReplaceAllString(text, "$1") }

// dropTags turns bare tags such as <b> and </b> into spaces.
func dropTags(text string) string { return bareTag().ReplaceAllString(text, " ") }
