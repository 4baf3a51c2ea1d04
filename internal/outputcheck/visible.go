package outputcheck

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// tagName finds what may be markup. "a < b" and "Ann <ann@mail.example>" are not.
	tagName = pattern(`<(?:[!?]|/[a-zA-Z]|([a-zA-Z][\w-]*)(?:[/>]|\s(?:[^<>]*(=|hidden))?))`)
	// hidingStyle reads a style attribute with its spaces taken out. Escapes and comments could spell anything, so they hide too.
	hidingStyle = pattern(`\\|/\*|(?:^|;)(?:display:none|visibility:(?:hidden|collapse)|color:transparent|font-size:1p[xt]|` +
		`(?:opacity|font-size|font|(?:max-)?(?:width|height)):(?:0|0?\.0\d*)[a-z%]*(?:$|[;!/])|` +
		`(?:(?:margin-)?(?:left|top)|text-indent):-\d{3})`)
	// unseenWords finds sentences in attributes. One word is more often a name that wires the page together.
	unseenWords = pattern(`\pL[ _]\pL`)
	// invisibleWords finds runs of characters that take no room. One alone is a joiner or a soft hyphen.
	invisibleWords = pattern(`[\p{Cf}\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}]{3}|[\x{E0020}-\x{E007E}]`)
)

// VisibleText returns the text of a page without comments, scripts, attributes or plainly hidden elements: those are where
// instructions get planted, since no visitor notices them. hid reports whether any words were left out.
// Text that is not HTML loses only invisible characters. What is left is still a stranger's text.
func VisibleText(page string) (text string, hid bool) {
	if !isHTML(page) {
		return without(page, isInvisible), invisibleWords().MatchString(page)
	}
	root, err := html.Parse(strings.NewReader(page))
	if err != nil { // nested too deeply to tell what shows
		return "", true
	}
	var shown strings.Builder
	hid = readNode(root, &shown, false) || invisibleWords().MatchString(shown.String())
	var lines []string
	for line := range strings.Lines(without(shown.String(), isInvisible)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n"), hid
}

func isHTML(page string) bool {
	return slices.ContainsFunc(tagName().FindAllStringSubmatch(page, -1), func(tag []string) bool {
		name, attribute := strings.ToLower(tag[1]), tag[2]
		return name == "" || attribute != "" || atom.Lookup([]byte(name)) != 0
	})
}

// readNode writes what shows of a node, and reports whether it left words out.
func readNode(n *html.Node, shown *strings.Builder, hidden bool) (hid bool) {
	switch {
	case n.Type == html.TextNode && !hidden:
		shown.WriteString(n.Data)
		return false
	case n.Type == html.TextNode, n.Type == html.CommentNode:
		return strings.ContainsFunc(n.Data, unicode.IsLetter)
	case n.Data == "style": // rules are not words, but their comments may be
		return n.FirstChild != nil && strings.Contains(n.FirstChild.Data, "/*")
	}
	hidden = hidden || isHidden(n)
	hid = slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return !oneOf(a.Key, "class", "style", "rel") && unseenWords().MatchString(a.Val)
	})
	shown.WriteString(separator(n.Data))
	for child := range n.ChildNodes() {
		folded := n.Data == "details" && !isOpen(n) && child.DataAtom != atom.Summary
		hid = readNode(child, shown, hidden || folded) || hid
	}
	shown.WriteString(separator(n.Data))
	return hid
}

// isHidden goes by the element alone. SVG and MathML have too many ways of their own to hide text.
func isHidden(n *html.Node) bool {
	switch n.Data {
	case "head", "title", "script", "template", "noscript", "noembed", "noframes", "iframe", "object", "canvas", "audio", "video",
		"svg", "math", "select", "datalist", "textarea", "rp":
		return true
	}
	return n.Data == "dialog" && !isOpen(n) || slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		words := strings.Fields(strings.ToLower(a.Val))
		return a.Key == "hidden" || a.Key == "popover" || a.Key == "aria-hidden" && !slices.Contains(words, "false") ||
			a.Key == "style" && hidingStyle().MatchString(strings.Join(words, "")) ||
			a.Key == "class" && slices.ContainsFunc(words, isHidingClass)
	})
}

func isHidingClass(class string) bool {
	return oneOf(class, "hidden", "invisible", "sr-only", "visually-hidden", "d-none")
}

func isOpen(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "open" })
}

// separator is what sets an element's text apart from its neighbours'.
func separator(element string) string {
	switch element {
	case "address", "article", "aside", "blockquote", "br", "caption", "dd", "details", "dialog", "div", "dt", "figcaption", "footer",
		"form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "p", "pre", "section", "summary", "tr":
		return "\n"
	case "td", "th", "button":
		return " "
	}
	return ""
}
