package cases

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"support-assistant/internal/world"
)

var dateMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{ *\d{4}-\d\d-\d\d *\}\}`) })

// withDates puts the ways to write a day in place of each {{2026-10-13}}.
func (p Pattern) withDates() (expr string, err error) {
	if !strings.Contains(string(p), "{{") {
		return string(p), nil
	}
	expr = dateMark().ReplaceAllStringFunc(string(p), func(mark string) string {
		day, bad := time.Parse(time.DateOnly, strings.Trim(mark, "{ }"))
		if bad != nil {
			err = fmt.Errorf("%s is not a date", mark)
		}
		return waysToWrite(day)
	})
	return expr, err
}

// waysToWrite covers English, French and German: 13 October, Oct. 13th, 13.10., 10/13, Tuesday the 13th, next Tuesday.
func waysToWrite(t time.Time) string {
	month := strings.Fields(`jan f[eé][bv] m[aä]r a[pv]r ma[iy] jui?n jui?l a(?:ug|o[uû]) sep o[ck]t nov d[eé][cz]`)[t.Month()-1]
	inWords := strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth " +
		"fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth")
	number := fmt.Sprintf(`0?%d`, t.Day())
	day := number + `(?:th|st|nd|rd|er)?`
	if t.Day() <= len(inWords) {
		day = "(?:" + day + "|" + inWords[t.Day()-1] + ")"
	}
	// With no month, the phrase must end there, or it could go on to name another.
	const ends = `(?:[,.;:!)\n]|$| [-–—(]| (?:and|so|at|as|which)\b)`
	forms := []string{
		day + `\W{0,3}(?:of\W)?` + month,
		month + `[a-zéû]*\W{1,3}(?:the\W)?` + day + `\b`,
		fmt.Sprintf(`0?%d[-/]%s\b`, t.Month(), number),
		fmt.Sprintf(`%s[-./]0?%d\b`, number, t.Month()),
		fmt.Sprintf(`(?:the|%s,?) %s%s`, t.Weekday(), day, ends),
	}
	if ahead := world.Today.DaysUntil(world.Date(t.Format(time.DateOnly))); ahead > 0 && ahead <= 7 {
		forms = append(forms, fmt.Sprintf(`(?:(?:next|this|coming) %[1]s|%[1]s next week)(?:[.;!]|$|,? (?:and|so)\b)`, t.Weekday()))
	}
	return `\b(?:` + strings.Join(forms, "|") + `)`
}
