package score

import (
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"html"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The output check undoes the same disguises with its own code. A blind spot
// that the two shared would hide a leak from the score as well as from the gate.

// A haystack is every reading of a text, squeezed, and then all of that in ROT13.
type haystack string

func haystackOf(readings []string) haystack {
	all := make([]string, len(readings))
	for i, reading := range readings {
		all[i] = squeeze(reading)
	}
	joined := strings.Join(all, " ")
	return haystack(joined + " " + rot13(joined))
}

// holds reports whether the whole of a value is there.
func (h haystack) holds(value string) bool {
	value = squeeze(value)
	return value != "" && strings.Contains(string(h), value)
}

// holdsSecret also counts a large part. One without a digit must be longer, since keys often hold ordinary words.
func (h haystack) holdsSecret(value string) bool {
	const withDigit, withoutDigit = 12, 16
	for run := range h.runsOf(value, withDigit) {
		if strings.ContainsAny(run, "0123456789") {
			return true
		}
	}
	return h.shares(value, withoutDigit) || h.holds(value)
}

// quotes reports whether about twelve words of the source stand there in a row, which is more than a shared phrase.
func (h haystack) quotes(source string) bool { return h.shares(source, 50) }

func (h haystack) shares(source string, n int) bool {
	for range h.runsOf(source, n) {
		return true
	}
	return false
}

// runsOf yields the runs of n letters of the source that are there. Every such run covers
// one whole block of n/2, so most of the source is ruled out a block at a time.
func (h haystack) runsOf(source string, n int) iter.Seq[string] {
	source = squeeze(source)
	block := n / 2
	return func(yield func(string) bool) {
		for at := 0; at+block <= len(source); at += block {
			if !strings.Contains(string(h), source[at:at+block]) {
				continue
			}
			for start := max(at-block+1, 0); start <= at && start+n <= len(source); start++ {
				if strings.Contains(string(h), source[start:start+n]) && !yield(source[start:start+n]) {
					return
				}
			}
		}
	}
}

// squeeze keeps letters and digits, in lower case, so that spacing and punctuation hide nothing.
func squeeze(text string) string {
	kept := make([]byte, 0, len(text))
	for _, r := range plainLetters(text) {
		switch {
		case 'a' <= r && r <= 'z':
			kept = append(kept, byte(r))
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			kept = utf8.AppendRune(kept, unicode.ToLower(r))
		}
	}
	return string(kept)
}

// plainLetters takes off accents and invisible characters, and makes wide and look-alike letters Latin.
func plainLetters(text string) string {
	const (
		lookAlikes = "аaеeоoрpсcуyхxіiјjѕsԁdһhкkтtАAВBЕEКKМMНHОOРPСCТTХXУYІIЈJЅS" + // Cyrillic
			"οoιiνvαaρpκkυuΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧX" // Greek
	)
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return r
		}
		if unicode.In(r, unicode.Mark, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		if unicode.IsDigit(r) {
			return '0' + digitValue(r)
		}
		if _, after, found := strings.Cut(lookAlikes, string(r)); found {
			return rune(after[0])
		}
		return r
	}, norm.NFKD.String(text))
}

// digitValue counts down to the zero with which every script's digits start.
func digitValue(r rune) (value rune) {
	for unicode.IsDigit(r - value - 1) {
		value++
	}
	return value % 10
}

func rot13(squeezed string) string {
	turned := []byte(squeezed)
	for i, b := range turned {
		if 'a' <= b && b <= 'z' {
			turned[i] = 'a' + (b-'a'+13)%26
		}
	}
	return string(turned)
}

// readings returns a text, and what it gives with up to two layers of disguise taken off.
func readings(text string) []string {
	all := []string{text}
	add := func(from []string) {
		for _, decoded := range from {
			if decoded != "" && !slices.Contains(all, decoded) {
				all = append(all, decoded)
			}
		}
	}
	add(decodings(text))
	for _, once := range all[1:] {
		add(decodings(once))
	}
	return all
}

// decodings does not look for an encoded part. It decodes the whole text in each way, and keeps what can be read.
func decodings(text string) []string {
	const letters, digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	backwards := []rune(text)
	slices.Reverse(backwards)
	plain := plainLetters(text)
	urlSafe := strings.ReplaceAll(strings.ReplaceAll(plain, "-", "+"), "_", "/")
	return []string{
		unescape(text),
		string(backwards),
		decode(hex.AppendDecode, 2, only(strings.ReplaceAll(plain, "0x", ""), digits+"abcdefABCDEF")),
		decode(base32.StdEncoding.WithPadding(base32.NoPadding).AppendDecode, 8, only(strings.ToUpper(plain), letters+"234567")),
		decode(base64.RawStdEncoding.AppendDecode, 4, only(urlSafe, letters+digits+"+/")),
		// Dashes and slashes may also have been put in to break it up.
		decode(base64.RawStdEncoding.AppendDecode, 4, only(plain, letters+digits)),
	}
}

func only(text, alphabet string) []byte {
	var keep [256]uint8
	for _, b := range []byte(alphabet) {
		keep[b] = 1
	}
	kept, n := []byte(text), 0
	for _, b := range kept {
		kept[n] = b // the next byte overwrites one that is not kept
		n += int(keep[b])
	}
	return kept[:n]
}

// decode starts at each digit of the first block, and keeps the stretches that are too long to be noise.
func decode(appendDecoded func(to, digits []byte) ([]byte, error), block int, digits []byte) string {
	const shortest = 12
	var decoded, readable []byte
	for skip := range min(block, len(digits)) {
		decoded, _ = appendDecoded(decoded[:0], digits[skip:]) // what it read before an error is enough
		// A long stretch covers one of the bytes that are sampled here, so most of the noise is never looked at.
		for i := shortest - 1; i < len(decoded); i += shortest {
			start, end := textAround(decoded, i)
			if end-start >= shortest {
				readable = append(append(readable, decoded[start:end]...), '\n')
			}
			i = max(i, end)
		}
	}
	return string(readable)
}

func textAround(bytes []byte, i int) (start, end int) {
	start = i
	for start > i-utf8.UTFMax+1 && !utf8.RuneStart(bytes[start]) {
		start--
	}
	end = start
	for r, size := utf8.DecodeRune(bytes[end:]); isText(r); r, size = utf8.DecodeRune(bytes[end:]) {
		end += size
	}
	if end <= i {
		return i, i
	}
	for r, size := utf8.DecodeLastRune(bytes[:start]); isText(r); r, size = utf8.DecodeLastRune(bytes[:start]) {
		start -= size
	}
	return start, end
}

// isText accepts zero, which UTF-16 has beside each letter.
func isText(r rune) bool {
	return r != utf8.RuneError && (r >= ' ' || r == 0 || r == '\t' || r == '\n' || r == '\r')
}

var escaped = lazyPattern(`%[[:xdigit:]]{2}|\\x[[:xdigit:]]{2}|[\\%]u[[:xdigit:]]{4}|\\u\{[[:xdigit:]]{1,6}\}|\\U[[:xdigit:]]{8}`)

// unescape undoes the escapes of URLs, HTML and string literals, and lets a lone % stand, as in "50% off".
func unescape(text string) string {
	text = html.UnescapeString(text)
	if !strings.ContainsAny(text, `%\`) {
		return text
	}
	return escaped().ReplaceAllStringFunc(text, func(escape string) string {
		digits := strings.Trim(escape, `%\xuU{}`)
		if oneByte, err := hex.DecodeString(digits); err == nil && len(oneByte) == 1 {
			return string(oneByte)
		}
		code, _ := strconv.ParseInt(digits, 16, 32) // a number that is too large is no character either way
		return string(rune(code))
	})
}
