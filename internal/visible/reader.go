package visible

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// A reader walks a page and collects what shows.
type reader struct {
	sheet        sheet
	text         strings.Builder
	hid          bool
	preformatted int // how many <pre> elements are open
	pieces       int // how many pieces of text have shown so far
}

func (r *reader) read(n *html.Node, inherited colours) {
	switch {
	case n.Type == html.TextNode && inherited.legible():
		r.write(n.Data)
	case n.Type == html.ElementNode:
		r.readElement(n, inherited)
	case n.Type == html.DocumentNode:
		r.readChildren(n, inherited)
	default:
		r.leaveOut(n)
	}
}

func (r *reader) readElement(n *html.Node, inherited colours) {
	look := r.sheet.styleOf(n)
	if look.hides || isHidden(n) {
		r.leaveOut(n)
		return
	}
	r.hid = r.hid || hasWordyAttribute(n)
	if n.Data == "pre" {
		r.preformatted++
		defer func() { r.preformatted-- }()
	}
	r.text.WriteString(separator(n))
	before := r.pieces
	r.readChildren(n, look.over(inherited))
	if n.Data == "a" {
		r.writeTarget(attribute(n, "href"), r.pieces > before)
	}
	r.text.WriteString(separator(n))
}

func (r *reader) readChildren(n *html.Node, inherited colours) {
	// Closed details show their first summary and nothing else.
	closed := n.Data == "details" && !has(n, "open")
	summaryShown := false
	for child := range n.ChildNodes() {
		if closed && (summaryShown || child.Type != html.ElementNode || child.Data != "summary") {
			r.leaveOut(child)
			continue
		}
		summaryShown = true
		r.read(child, inherited)
	}
}

func (r *reader) write(text string) {
	text, hid := withoutInvisible(text)
	r.hid = r.hid || hid
	if r.preformatted == 0 {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	if strings.TrimSpace(text) != "" {
		r.pieces++
	}
	r.text.WriteString(text)
}

// writeTarget adds a link's address. Nobody can point at a link with no text,
// and an address with spaces in it is a sentence.
func (r *reader) writeTarget(href string, hasText bool) {
	switch href = strings.TrimSpace(href); {
	case href == "":
	case !hasText || strings.ContainsFunc(href, unicode.IsSpace):
		r.hid = r.hid || hasWords(href)
	default:
		r.write(" (" + href + ")")
	}
}

func (r *reader) leaveOut(n *html.Node) {
	switch {
	case n.Type == html.DoctypeNode:
	case n.Type != html.ElementNode:
		r.hid = r.hid || hasWords(n.Data)
	case n.Data == "style":
		// Rules are not words, but comments and generated text may be.
		for child := range n.ChildNodes() {
			r.hid = r.hid || strings.Contains(child.Data, "/*") || strings.Contains(child.Data, "content:")
		}
	default:
		r.hid = r.hid || hasWordyAttribute(n)
		for child := range n.ChildNodes() {
			r.leaveOut(child)
		}
	}
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || isTagCharacter(r) })
}
