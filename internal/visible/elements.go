package visible

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// isHidden covers what HTML itself hides, before any style applies.
func isHidden(n *html.Node) bool {
	return neverShows(n) || has(n, "hidden") || has(n, "popover") ||
		has(n, "aria-hidden") && !strings.EqualFold(attribute(n, "aria-hidden"), "false") ||
		n.Data == "dialog" && !has(n, "open") ||
		slices.ContainsFunc(strings.Fields(attribute(n, "class")), isHidingClass)
}

// neverShows knows the elements whose content is for machines, or a fallback.
// SVG and MathML have too many ways of their own to hide text.
func neverShows(n *html.Node) bool {
	switch n.Data {
	case "head", "title", "meta", "script", "style", "template", "noscript", "noembed", "noframes",
		"iframe", "object", "embed", "canvas", "audio", "video", "map", "svg", "math",
		"input", "select", "option", "datalist", "textarea", "progress", "meter", "rp":
		return true
	}
	return false
}

// isHidingClass knows the classes that popular style sheets hide, since those sheets are not loaded.
func isHidingClass(class string) bool {
	switch strings.ToLower(class) {
	case "sr-only", "sr-only-focusable", "visually-hidden", "visuallyhidden", "visually-hidden-focusable",
		"screen-reader-text", "screen-reader-only", "screenreader", "show-for-sr", "a11y-hidden", "offscreen",
		"hidden", "hide", "is-hidden", "invisible", "d-none", "opacity-0", "text-transparent":
		return true
	}
	return false
}

// hasWordyAttribute passes over the attributes that only wire a page together.
func hasWordyAttribute(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		switch a.Key {
		case "class", "id", "style", "href", "src", "rel", "type", "name", "lang", "dir", "charset", "target", "role",
			"align", "scope", "color", "bgcolor", "xmlns", "aria-hidden", "hidden", "open":
			return false
		case "content":
			return attribute(n, "name") != "viewport" && hasWords(a.Val)
		}
		return hasWords(a.Val)
	})
}

// separator is what sets an element's text apart from its neighbours'.
func separator(n *html.Node) string {
	switch n.Data {
	case "address", "article", "aside", "blockquote", "br", "caption", "dd", "details", "dialog", "div", "dl", "dt",
		"fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr",
		"li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "tr", "ul":
		return "\n"
	case "td", "th", "button":
		return " "
	}
	return ""
}

func has(n *html.Node, key string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
