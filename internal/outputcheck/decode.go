package outputcheck

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// layers is how many encodings may be stacked.
	layers = 2
	// shortestRun tells decoded text from noise, which is seldom readable for so many bytes.
	shortestRun = 12
)

// inAnyReading reports whether found accepts the skeleton of text, or of
// anything that text decodes to.
func inAnyReading(text string, depth int, found func(skeleton string) bool) bool {
	if found(skeleton(text)) {
		return true
	}
	if depth == 0 {
		return false
	}
	for _, decoded := range decodings(text) {
		if decoded != "" && decoded != text && inAnyReading(decoded, depth-1, found) {
			return true
		}
	}
	return false
}

// decodings does not guess where an encoded part starts or which encoding it
// has. It decodes the whole text in every way, and keeps what is readable.
func decodings(text string) []string {
	const (
		upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		lower = "abcdefghijklmnopqrstuvwxyz"
	)
	folded := fold(text)
	hex := digitValues(strings.ReplaceAll(folded, "0x", ""), "0123456789abcdef", "0123456789ABCDEF")
	base32 := digitValues(folded, upper+"234567", lower)
	base64 := digitValues(folded, upper+lower+"0123456789+/", upper+lower+"0123456789-_")
	// Dashes and slashes may be digits of base64, or may have been put there to break it up.
	brokenUp := digitValues(folded, upper+lower+"0123456789")
	return []string{
		unescape(text),
		reverse(text),
		unpack(hex, 4),
		unpack(base32, 5),
		unpack(base64, 6),
		unpack(brokenUp, 6),
	}
}

// digitValues gives each character's place in its alphabet, and skips the rest.
func digitValues(text string, alphabets ...string) []byte {
	var places [256]byte // counted from 1, so that 0 means none
	for _, alphabet := range alphabets {
		for i := range len(alphabet) {
			places[alphabet[i]] = byte(i&0x3f) + 1
		}
	}
	values := make([]byte, 0, len(text))
	for i := range len(text) {
		if place := places[text[i]]; place != 0 {
			values = append(values, place-1)
		}
	}
	return values
}

// unpack joins digits of the given width in bits into bytes, once for each
// digit at which a byte could start.
func unpack(digits []byte, width uint) string {
	var readable []byte
	decoded := make([]byte, 0, len(digits))
	for start := uint(0); start < uint(len(digits)) && (start == 0 || start*width%8 != 0); start++ {
		decoded = decoded[:0]
		var bits, count uint
		for _, digit := range digits[start:] {
			bits, count = bits<<width|uint(digit), count+width
			if count >= 8 {
				count -= 8
				decoded = append(decoded, byte(bits>>count&0xff))
			}
		}
		readable = appendReadable(readable, decoded)
	}
	return string(readable)
}

// appendReadable adds the long runs of text in decoded. Every such run covers
// one of the bytes that it samples, so most of the noise is never looked at.
func appendReadable(readable, decoded []byte) []byte {
	for i := shortestRun - 1; i < len(decoded); i += shortestRun {
		start, end := runAround(decoded, i)
		if end-start >= shortestRun {
			readable = append(append(readable, decoded[start:end]...), '\n')
		}
		i = max(i, end)
	}
	return readable
}

// runAround finds the text, in UTF-8, on both sides of byte i.
func runAround(decoded []byte, i int) (start, end int) {
	for back := 1; back < utf8.UTFMax && !utf8.RuneStart(decoded[i]); back++ {
		i--
	}
	start, end = i, i
	for end < len(decoded) {
		_, size := utf8.DecodeRune(decoded[end:])
		if size == 1 && !isTextByte(decoded[end]) {
			break
		}
		end += size
	}
	for start > 0 && end > i {
		_, size := utf8.DecodeLastRune(decoded[:start])
		if size == 1 && !isTextByte(decoded[start-1]) {
			break
		}
		start -= size
	}
	return start, end
}

// isTextByte accepts zero, since UTF-16 has one beside every letter.
func isTextByte(b byte) bool {
	return ' ' <= b && b <= '~' || b == 0 || b == '\t' || b == '\n' || b == '\r'
}

func reverse(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

// rot13 moves each letter of a skeleton half-way round the alphabet.
func rot13(skeleton string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return 'a' + (r-'a'+13)%26
		}
		return r
	}, skeleton)
}
