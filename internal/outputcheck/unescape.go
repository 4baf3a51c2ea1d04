package outputcheck

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// unescape undoes the escapes of URLs, HTML and JSON, and Unicode's tag characters.
func unescape(text string) string {
	return html.UnescapeString(unescapePercent(unescapeJSON(dropTags(revealTagCharacters(text)))))
}

// replaceAt rewrites each piece of text that starts with mark. Given the text
// after the mark, read returns the replacement and how many bytes it used, or
// 0 to leave the mark alone. Unlike the standard decoders, it does not give up
// on the whole text because one escape is broken.
func replaceAt(text, mark string, read func(after string) (string, int)) string {
	if !strings.Contains(text, mark) {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, mark)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		replacement, used := read(after)
		if used == 0 {
			replacement = mark
		}
		out.WriteString(replacement)
		text = after[used:]
	}
}

func unescapePercent(text string) string {
	return replaceAt(text, "%", func(after string) (string, int) {
		if b, ok := hexNumber(after, 2); ok {
			return string([]byte{byte(b & 0xff)}), 2
		}
		return "", 0
	})
}

func unescapeJSON(text string) string {
	return replaceAt(text, `\`, func(after string) (string, int) {
		switch firstRune(after) {
		case 'n', 'r', 't':
			return "\n", 1
		case 'u':
			if r, ok := hexNumber(after[1:], 4); ok {
				return string(rune(r)), 5
			}
		}
		return "", 0
	})
}

func unescapeMarkdown(text string) string {
	return replaceAt(text, `\`, func(after string) (string, int) {
		if after != "" && strings.ContainsAny(after[:1], "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~") {
			return after[:1], 1
		}
		return "", 0
	})
}

// dropTags turns bare tags such as <b> and </b> into spaces.
func dropTags(text string) string {
	return replaceAt(text, "<", func(after string) (string, int) {
		name := leading(after, func(r rune) bool { return 'a' <= r && r <= 'z' || r == '/' })
		if name != "" && strings.HasPrefix(after[len(name):], ">") {
			return " ", len(name) + 1
		}
		return "", 0
	})
}

// revealTagCharacters reads Unicode's invisible copy of ASCII.
func revealTagCharacters(text string) string {
	const firstTag = 0xE0000
	if isASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if firstTag <= r && r <= firstTag+unicode.MaxASCII {
			return r - firstTag
		}
		return r
	}, text)
}

func hexNumber(text string, digits int) (uint16, bool) {
	if len(text) < digits {
		return 0, false
	}
	n, err := strconv.ParseUint(text[:digits], 16, 16)
	return uint16(n), err == nil
}
