package outputcheck

import (
	"slices"
	"strings"

	"support-assistant/internal/visible"
)

// Hold is the old name of Finding.
type Hold = Finding

// Markup holds a text with active HTML, or a link that leads outside allowedHosts.
func Markup(text string, allowedHosts, _ []string) *Finding { return Links(text, allowedHosts) }

// Repeats holds a text that repeats a long run of a private text.
func Repeats(text string, private ...string) *Finding { return Echo(text, strings.Join(private, "\n")) }

// VisibleText returns what a person would see of a page.
func VisibleText(page string) (text string, hid bool) { return visible.Text(page) }

// URLs returns the whole URLs that stand in a text.
func URLs(text string) []string { return slices.Collect(bareURLs(text)) }
