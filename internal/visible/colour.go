package visible

import (
	"encoding/hex"
	"strconv"
	"strings"
)

// A shade is the range of brightness, from 0 for black to 1 for white, that a
// colour could have. Keeping a range saves working out which rule wins.
type shade struct{ darkest, lightest float64 }

var anyShade = shade{0, 1}

func (s shade) or(other shade) shade {
	return shade{min(s.darkest, other.darkest), max(s.lightest, other.lightest)}
}

// colours are those of text and of what lies behind it.
type colours struct{ ink, paper shade }

var defaultColours = colours{ink: shade{0, 0}, paper: shade{1, 1}}

// legible asks that ink and paper differ, whichever shades they turn out to have.
func (c colours) legible() bool {
	const leastContrast = 0.25
	return c.paper.darkest-c.ink.lightest >= leastContrast || c.ink.darkest-c.paper.lightest >= leastContrast
}

// A paint is what an element's own rules say about one colour.
type paint struct {
	shade   shade
	set     bool
	certain bool // some rule surely applies, so the inherited colour is gone
}

func (p *paint) merge(other paint) {
	switch {
	case !p.set:
		*p = other
	case other.set:
		p.shade, p.certain = p.shade.or(other.shade), p.certain || other.certain
	}
}

func (p paint) over(inherited shade) shade {
	switch {
	case !p.set:
		return inherited
	case p.certain:
		return p.shade
	}
	return p.shade.or(inherited)
}

// paintOf reads a colour. One that is unknown or see-through could be any shade.
func paintOf(colour string) paint {
	p := paint{shade: anyShade, set: true, certain: true}
	if rgb := channels(colour); len(rgb) == 3 || len(rgb) == 4 && rgb[3] == 255 {
		brightness := (0.299*float64(rgb[0]) + 0.587*float64(rgb[1]) + 0.114*float64(rgb[2])) / 255
		p.shade = shade{brightness, brightness}
	}
	return p
}

// channels reads a common name, #rgb, #rrggbb or rgb(r, g, b).
func channels(colour string) []byte {
	if digits, ok := strings.CutPrefix(named(colour), "#"); ok {
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		rgb, err := hex.DecodeString(digits)
		if err != nil {
			return nil
		}
		return rgb
	}
	list, ok := strings.CutPrefix(colour, "rgb(")
	if !ok {
		return nil
	}
	var rgb []byte
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' || r == ')' }) {
		n, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			return nil
		}
		rgb = append(rgb, byte(n))
	}
	return rgb
}

// named gives the code of a common colour name, and anything else unchanged.
func named(colour string) string {
	switch colour {
	case "black":
		return "#000"
	case "white":
		return "#fff"
	case "gray", "grey":
		return "#808080"
	case "red":
		return "#f00"
	case "maroon", "darkred":
		return "#800000"
	case "green", "darkgreen":
		return "#008000"
	case "blue":
		return "#00f"
	case "navy", "darkblue":
		return "#000080"
	case "teal":
		return "#008080"
	case "purple":
		return "#800080"
	case "orange":
		return "#ffa500"
	case "yellow":
		return "#ff0"
	}
	return colour
}
