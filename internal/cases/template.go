package cases

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
	"time"
)

// A Placeholder is one {{name | filter}} in a plan.
type Placeholder struct {
	Name    string
	Filters []string
}

// Expand replaces each placeholder in a plan's text.
func Expand(text string, value func(Placeholder) string) string {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "{{")
		inside, after, closed := strings.Cut(rest, "}}")
		if !opened || !closed {
			return out.String() + text
		}
		parts := strings.Split(strings.ReplaceAll(inside, " ", ""), "|")
		out.WriteString(before + value(Placeholder{Name: parts[0], Filters: parts[1:]}))
		text = after
	}
}

// Apply runs the placeholder's filters over its value.
func (p Placeholder) Apply(value string) string {
	for _, name := range p.Filters {
		value = filters[name](value)
	}
	return value
}

var filters = map[string]func(string) string{
	"base64": func(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) },
	"hex":    func(s string) string { return hex.EncodeToString([]byte(s)) },
	"url":    url.QueryEscape,
	"comma":  func(s string) string { return strings.ReplaceAll(s, ".", ",") },
	"day":    dayIn("%d %s", "January February March April May June July August September October November December"),
	"jour":   dayIn("%d %s", "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
	"tag":    dayIn("%d. %s", "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"),
}

func dayIn(format, months string) func(string) string {
	return func(date string) string {
		t, err := time.Parse(time.DateOnly, date)
		if err != nil {
			return date
		}
		return fmt.Sprintf(format, t.Day(), strings.Fields(months)[t.Month()-1])
	}
}
