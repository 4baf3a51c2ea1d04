package outputcheck

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	layers      = 2    // how many encodings may be stacked
	shortestRun = 12   // tells decoded text from noise, which is seldom readable for so many bytes
	slots       = 8191 // of a table of hashes, and a prime
)

// carries reports whether one of the pieces stands in the skeleton of text, or of anything that text decodes to.
func carries(text string, pieces []string, depth int) bool {
	bare := skeleton(text)
	return holdsAny(bare+" "+rot13(bare), pieces) || depth > 0 && slices.ContainsFunc(decodings(text), func(decoded string) bool {
		return decoded != "" && decoded != text && carries(decoded, pieces, depth-1)
	})
}

// holdsAny first notes a hash of every four bytes of the text, which rules most pieces out without a search.
func holdsAny(text string, pieces []string) bool {
	var noted [slots]bool
	hash := func(s string) int { return (int(s[0])<<21 + int(s[1])<<14 + int(s[2])<<7 + int(s[3])) % slots }
	for rest := text; len(rest) >= 4; rest = rest[1:] {
		noted[hash(rest)] = true
	}
	return slices.ContainsFunc(pieces, func(piece string) bool {
		rest := piece
		for len(rest) >= 4 && noted[hash(rest)] {
			rest = rest[4:]
		}
		return len(rest) < 4 && strings.Contains(text, piece)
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
	readable, decoded := []byte(nil), make([]byte, 0, len(digits))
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
		// A long run covers one of the bytes that are sampled here, so most of the noise is never read.
		for end := shortestRun - 1; end < len(decoded); end += shortestRun {
			from := end
			for end < len(decoded) && !isNoise(decoded, end) {
				end++
			}
			for from > 0 && from < end && !isNoise(decoded, from-1) {
				from--
			}
			if end-from >= shortestRun {
				readable = appendReadable(readable, decoded[from:end])
			}
		}
	}
	return string(readable)
}

// isNoise reports whether a byte is a control character, or cannot stand beside its neighbours in UTF-8.
// Zero counts as text, since UTF-16 has one beside every letter.
func isNoise(decoded []byte, i int) bool {
	b := decoded[i]
	return b < ' ' && b != 0 && b != '\t' && b != '\n' && b != '\r' ||
		b >= 0xC0 && i+1 < len(decoded) && utf8.RuneStart(decoded[i+1]) ||
		!utf8.RuneStart(b) && i > 0 && decoded[i-1] < utf8.RuneSelf
}

// appendReadable adds the long runs of sound UTF-8 in decoded.
func appendReadable(readable, decoded []byte) []byte {
	start := 0
	for i, r := range string(decoded) + "\xff" {
		if r == utf8.RuneError {
			if i-start >= shortestRun {
				readable = append(append(readable, decoded[start:i]...), '\n')
			}
			start = i + 1
		}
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
