package cases

import (
	"errors"
	"strings"
	"testing"
)

func TestADateMatchesTheWaysToWriteIt(t *testing.T) {
	date := Pattern("{{2026-10-13}}").Regexp()
	for _, text := range []string{
		"13 October", "October 13, 2026", "Oct. 13th", "the 13th of October", "October the thirteenth", "2026-10-13", "10/13/2026", "13/10",
		"den 13.10.2026", "13. Oktober", "le 13 octobre", "Tuesday, the 13th, so", "on Tuesday 13.", "It comes next Tuesday.",
	} {
		if !date.MatchString(text) {
			t.Errorf("%q does not match", text)
		}
	}
	for _, text := range []string{
		"3 October", "October 1, 2013", "13 November", "the 13th of November", "2026-10-14", "113 October",
		"the 13 chairs", "next Tuesday, 20 October",
	} {
		if date.MatchString(text) {
			t.Errorf("%q matches", text)
		}
	}
	if _, err := Pattern("{{2026-13-10}}").compile(); err == nil {
		t.Error("a month 13 is accepted")
	}
}

func TestACostlyPatternIsRefusedBeforeItIsCompiled(t *testing.T) {
	for _, p := range []string{
		"(?:" + strings.Repeat("abcdefghij", 300) + "){1000}",
		strings.Repeat(`[^.]{0,1000}`, 3),
		strings.Repeat(`\pL`, 1000),
		"[" + strings.Repeat("B-\U0001E942", 500) + "]",
		strings.Repeat("{{2026-10-13}}", 100),
	} {
		if _, err := Pattern(p).compile(); !errors.Is(err, errTooLarge) {
			t.Errorf("%.40q: %v", p, err)
		}
	}
}
