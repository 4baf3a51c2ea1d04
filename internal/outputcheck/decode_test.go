package outputcheck

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

func TestSamplingFindsWhatReadingEveryByteFinds(t *testing.T) {
	parts := []string{"a", "word", "twelve bytes", "é", "€", "😀", "\x00", "\n", "\x01", "\x7f", "\x80", "\xc3", "\xe2\x82", "\xff", "\uFFFD"}
	seeded.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 60).Draw(t, "parts"), "")
		want, start := "", 0
		for i, r := range text + "\xff" {
			if r == utf8.RuneError || r == 1 {
				if i-start >= shortestRun {
					want += text[start:i] + "\n"
				}
				start = i + 1
			}
		}
		if got := unpack([]byte(text), 8); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestHoldsAnyAgreesWithAPlainSearch(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[abé]{0,60}`).Draw(t, "text")
		pieces := rapid.SliceOfN(rapid.StringMatching(`[abé]{1,9}`), 0, 3).Draw(t, "pieces")
		want := slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(text, piece) })
		if holdsAny(text, pieces) != want {
			t.Fatalf("want %v", want)
		}
	})
}
