package world

import (
	"encoding/hex"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plain writes text in lower case, without accents and without the escapes of URLs and JSON.
// For each byte of the result, and for its end, origin gives the place in text that it came from.
func plain(text string) (result string, origin []int32) {
	letters := make([]byte, 0, len(text))
	origin = make([]int32, 0, len(text)+1)
	for at := 0; at < len(text); {
		r, size := unescape(text[at:])
		letters = appendPlain(letters, r)
		for len(origin) < len(letters) {
			origin = append(origin, int32(at))
		}
		at += size
	}
	return string(letters), append(origin, int32(len(text)))
}

func appendPlain(letters []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return append(letters, byte(unicode.ToLower(r)))
	}
	for _, part := range norm.NFKD.String(string(r)) {
		switch {
		case unicode.In(part, unicode.Mn, unicode.Cf): // accents and invisible characters
		case strings.ContainsRune("‐‒–−", part):
			letters = append(letters, '-')
		case part == '’':
			letters = append(letters, '\'')
		default:
			letters = utf8.AppendRune(letters, unicode.ToLower(part))
		}
	}
	return letters
}

// unescape reads the first character of text, and says how many bytes spell it.
func unescape(text string) (r rune, size int) {
	switch text[0] {
	case '%':
		return unescapeURL(text)
	case '\\':
		return unescapeJSON(text)
	}
	return utf8.DecodeRuneInString(text)
}

func unescapeURL(text string) (r rune, size int) {
	var decoded []byte
	for !utf8.FullRune(decoded) {
		if len(text) < size+3 || text[size] != '%' {
			return '%', 1
		}
		b, err := hex.DecodeString(text[size+1 : size+3])
		if err != nil {
			return '%', 1
		}
		decoded = append(decoded, b...)
		size += 3
	}
	r, width := utf8.DecodeRune(decoded)
	if width < len(decoded) || r == utf8.RuneError {
		return '%', 1
	}
	return r, size
}

// unescapeJSON takes a run of backslashes as one, since JSON inside JSON doubles them.
func unescapeJSON(text string) (r rune, size int) {
	rest := strings.TrimLeft(text, `\`)
	size = len(text) - len(rest)
	if strings.IndexAny(rest[:min(1, len(rest))], "bfnrt") == 0 {
		return '\n', size + 1
	}
	if len(rest) >= 5 && rest[0] == 'u' {
		if code, err := strconv.ParseUint(rest[1:5], 16, 16); err == nil {
			return rune(code), size + 5
		}
	}
	return '\\', size
}

// wordsOf returns the plain words and numbers of a text.
func wordsOf(text string) []string {
	text, _ = plain(text)
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}
