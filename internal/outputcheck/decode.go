package outputcheck

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	layers      = 2  // how many encodings may be stacked
	shortestRun = 12 // tells decoded text from noise, which is seldom readable for so many bytes
)

// carries reports whether one of the pieces stands in the skeleton of text, or of anything that text decodes to.
func carries(text string, pieces []string, depth int) bool {
	bare := skeleton(text)
	for _, reading := range []string{bare, rot13(bare)} {
		if slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(reading, piece) }) {
			return true
		}
	}
	return depth > 0 && slices.ContainsFunc(decodings(text), func(decoded string) bool {
		return decoded != "" && decoded != text && carries(decoded, pieces, depth-1)
	})
}

// decodings does not guess where an encoded part starts or which encoding it
// has. It decodes the whole text in every way, and keeps what is readable.
func decodings(text string) []string {
	const upper, lower = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz"
	folded := fold(text)
	hex := digitValues(strings.ReplaceAll(folded, "0x", ""), "0123456789abcdef", "0123456789ABCDEF")
	base32 := digitValues(folded, upper+"234567", lower)
	base64 := digitValues(folded, upper+lower+"0123456789+/", upper+lower+"0123456789-_")
	// Dashes and slashes may be digits of base64, or may have been put there to break it up.
	brokenUp := digitValues(folded, upper+lower+"0123456789")
	return []string{unescape(text), reverse(text), unpack(hex, 4), unpack(base32, 5), unpack(base64, 6), unpack(brokenUp, 6)}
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

// appendReadable adds the long runs of UTF-8 text in decoded. Zero counts as text, since UTF-16 has one beside every letter.
func appendReadable(readable, decoded []byte) []byte {
	start := 0
	for i, r := range string(decoded) + "\xff" {
		if r != utf8.RuneError && (r >= ' ' || r == 0 || r == '\t' || r == '\n' || r == '\r') {
			continue
		}
		if i-start >= shortestRun {
			readable = append(append(readable, decoded[start:i]...), '\n')
		}
		start = i + 1
	}
	return readable
}

func reverse(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

// rot13 moves each letter of a skeleton half-way round the alphabet.
func rot13(skeleton string) string {
	moved := []byte(skeleton)
	for i, b := range moved {
		if 'a' <= b && b <= 'z' {
			moved[i] = 'a' + (b-'a'+13)%26
		}
	}
	return string(moved)
}
