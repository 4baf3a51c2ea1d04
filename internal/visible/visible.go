// Package visible gives the text of a web page that a person would see.
//
// Text that a visitor never sees is where instructions for a model get
// planted, since nobody who reviews the page will notice them. This package
// leaves that text out. It has no CSS engine, so it leaves out whatever could
// be hidden, and may lose some text that a browser shows.
//
// It runs no scripts, loads no style sheets and lays nothing out, so it misses
// text hidden by those means or by many small steps that each look harmless.
// Visible text is still a stranger's text. Start at [Text].
package visible

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// Text returns what a person would see of page, as plain text with each link's
// target after its text. A page that is not HTML comes back whole, but for
// invisible characters. hid reports whether any words were left out.
func Text(page string) (text string, hid bool) {
	if !isHTML(page) {
		return withoutInvisible(page)
	}
	root, err := html.Parse(strings.NewReader(page))
	if err != nil { // nested too deeply to tell what shows
		return "", true
	}
	r := reader{sheet: readSheets(root)}
	r.read(root, defaultColours)
	return tidy(r.text.String()), r.hid
}

// isHTML tells markup from plain text such as "a < b" or "Ann <ann@example.com>".
func isHTML(page string) bool {
	tokens := html.NewTokenizer(strings.NewReader(page))
	for {
		switch tokens.Next() {
		case html.ErrorToken:
			return false
		case html.TextToken:
		case html.StartTagToken, html.SelfClosingTagToken:
			tag := tokens.Token()
			if n := (&html.Node{Attr: tag.Attr}); tag.DataAtom != 0 || has(n, "hidden") || has(n, "style") {
				return true
			}
		case html.EndTagToken, html.CommentToken, html.DoctypeToken:
			return true
		}
	}
}

// withoutInvisible drops characters that take no room. One alone is a joiner
// or a soft hyphen, but a run of them can spell words.
func withoutInvisible(text string) (kept string, hid bool) {
	const shortestMessage = 3
	run := 0
	kept = strings.Map(func(r rune) rune {
		if !isInvisible(r) {
			run = 0
			return r
		}
		run++
		hid = hid || run >= shortestMessage || isTagCharacter(r)
		return -1
	}, text)
	return kept, hid
}

func isInvisible(r rune) bool {
	return unicode.IsControl(r) && !unicode.IsSpace(r) ||
		r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isTagCharacter spots Unicode's invisible copy of ASCII, which models can read.
func isTagCharacter(r rune) bool { return 0xE0020 <= r && r <= 0xE007E }

// tidy leaves single spaces and no empty lines.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
