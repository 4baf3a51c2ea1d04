package visible

import (
	"slices"
	"strconv"
	"strings"
)

// A style is what declarations could do to an element's text.
type style struct {
	hides      bool
	ink, paper paint
}

func (s *style) merge(other style) {
	s.hides = s.hides || other.hides
	s.ink.merge(other.ink)
	s.paper.merge(other.paper)
}

// doubtful is the style of a rule that may not apply. It can still hide text,
// but its colours cannot be relied on to show any.
func (s style) doubtful() style {
	s.ink.certain, s.paper.certain = false, false
	return s
}

func (s style) over(inherited colours) colours {
	return colours{ink: s.ink.over(inherited.ink), paper: s.paper.over(inherited.paper)}
}

// declare adds one "property: value".
func (s *style) declare(declaration string) {
	property, value, ok := strings.Cut(strings.ToLower(declaration), ":")
	if !ok {
		return
	}
	property = strings.TrimSpace(property)
	value = strings.TrimSpace(strings.TrimSuffix(value, "!important"))
	switch {
	case property == "color":
		if value != "inherit" {
			s.ink.merge(paintOf(value))
		}
	case property == "background" || property == "background-color":
		if value != "none" && value != "transparent" {
			s.paper.merge(paintOf(value))
		}
	case !isHarmless(property, value):
		s.hides = true
	}
}

// isHarmless lists what is known to leave text readable. There are too many
// ways to hide text to list those instead.
func isHarmless(property, value string) bool {
	const smallestFont, smallestBox, widestGap = 8, 20, 200 // pixels
	oneOf := func(values ...string) bool { return slices.Contains(values, value) }
	family, _, _ := strings.Cut(property, "-")
	switch property {
	case "font-family", "font-weight", "font-style", "font-variant", "text-align", "text-decoration", "text-transform",
		"vertical-align", "white-space", "word-break", "overflow-wrap", "box-sizing", "cursor", "float", "clear",
		"flex", "flex-direction", "flex-wrap", "align-items", "justify-content", "grid-template-columns",
		"min-width", "min-height", "transition":
		return true
	case "display":
		return oneOf("block", "inline", "inline-block", "flex", "inline-flex", "grid", "list-item", "table", "table-row", "table-cell")
	case "visibility", "overflow", "overflow-x", "overflow-y":
		return oneOf("visible", "auto")
	case "position":
		return oneOf("static", "relative", "sticky")
	case "opacity":
		n, err := strconv.ParseFloat(value, 64)
		return err == nil && n >= 0.5
	case "font-size":
		return oneOf("small", "medium", "large", "x-large", "larger", "inherit") || pixels(value) >= smallestFont
	case "font":
		return value == "inherit" || fontSize(value) >= smallestFont
	case "line-height":
		return value == "normal" || pixels(value) >= smallestFont || pixels(value+"em") >= smallestFont
	case "width", "height", "max-width", "max-height":
		return oneOf("auto", "none", "100%") || pixels(value) >= smallestBox
	}
	switch family {
	case "margin", "padding", "gap", "top", "left", "letter":
		return !slices.ContainsFunc(strings.Fields(value), func(length string) bool {
			return length != "auto" && (pixels(length) < 0 || pixels(length) > widestGap)
		})
	case "border", "outline", "list":
		return true
	}
	return strings.HasPrefix(property, "--") // a variable does nothing until it is used
}

// fontSize finds the size in a shorthand such as "bold 16px/1.5 serif".
func fontSize(font string) float64 {
	for part := range strings.FieldsSeq(font) {
		size, _, _ := strings.Cut(part, "/")
		if n := pixels(size); n >= 0 {
			return n
		}
	}
	return -1
}

// pixels gives a length roughly, taking percentages of the font size. It is
// negative for one that it cannot read.
func pixels(length string) float64 {
	digits := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz%")
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return -1
	}
	switch length[len(digits):] {
	case "px":
		return n
	case "pt":
		return n * 4 / 3
	case "em", "rem":
		return n * 16
	case "ch", "vw", "vh":
		return n * 8
	case "%":
		return n * 16 / 100
	}
	if n == 0 {
		return 0
	}
	return -1
}
