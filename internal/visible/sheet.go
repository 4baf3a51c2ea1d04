package visible

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// A sheet gathers a page's rules under the one name that an element needs in
// order to match: "p", ".class", "#id", "[attribute" or "*". The rest of a
// selector is ignored, so a rule reaches more elements than in a browser.
type sheet map[string]style

func readSheets(root *html.Node) sheet {
	s := sheet{}
	for n := range root.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data == "style" {
			inUse := n.Parent.Parent.Data == "head" || n.Parent.Parent.Data == "body"
			s.add(n.Data, inUse && len(n.Parent.Attr) == 0)
		}
	}
	return s
}

// A block is a pair of braces that is still open.
type block struct {
	header string
	style  style
}

// add reads a style sheet. It is unconditional if nothing can switch it off.
func (s sheet) add(css string, unconditional bool) {
	var open []block
	closeBlock := func() {
		b := open[len(open)-1]
		open = open[:len(open)-1]
		switch {
		case !strings.HasPrefix(b.header, "@"):
			s.addRule(b, unconditional && len(open) == 0)
		case len(open) > 0: // .a { @media … { … } }
			open[len(open)-1].style.merge(b.style.doubtful())
		}
	}
	for text, ender := range statements(css) {
		if ender == '{' {
			open = append(open, block{header: text})
		} else if len(open) > 0 {
			open[len(open)-1].style.declare(text)
			if ender == '}' {
				closeBlock()
			}
		}
	}
	for len(open) > 0 { // browsers close what the sheet left open
		closeBlock()
	}
}

func (s sheet) addRule(b block, unconditional bool) {
	for selector := range strings.SplitSeq(withoutArguments(b.header), ",") {
		selector = strings.TrimSpace(selector)
		if strings.HasSuffix(selector, ":before") || strings.HasSuffix(selector, ":after") {
			continue // these style generated text, which is never read
		}
		name, look := strings.ToLower(subject(selector)), b.style
		if !unconditional || name != selector {
			look = look.doubtful()
		}
		look.merge(s[name])
		s[name] = look
	}
}

// withoutArguments empties the brackets of :not(…) and [name=…], where commas
// and spaces do not part selectors.
func withoutArguments(selectors string) string {
	depth, inValue := 0, false
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth = max(depth-1, 0)
		case r == '=' && depth == 0:
			inValue = true
		case r == ']' && depth == 0:
			inValue = false
			return r
		case depth == 0 && !inValue:
			return r
		}
		return -1
	}, selectors)
}

// subject picks a name from the last part of a selector, or "*" if in doubt.
func subject(selector string) string {
	if strings.ContainsAny(selector, `\|&"'`) {
		return "*"
	}
	last := selector[strings.LastIndexAny(selector, " \t\r\n\f>+~")+1:]
	start := max(strings.IndexAny(last, ".#["), 0)
	if strings.Contains(last, "]") && !strings.Contains(last, "[") || last == "" {
		return "*"
	}
	end := len(last)
	if i := strings.IndexFunc(last[start+1:], endsName); i >= 0 {
		end = start + 1 + i
	}
	switch name := last[start:end]; {
	case name == ":root":
		return "html"
	case name[0] == ':' || name[0] == '*':
		return "*"
	default:
		return name
	}
}

func endsName(r rune) bool {
	return r <= unicode.MaxASCII && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
}

// styleOf merges all that could apply to an element.
func (s sheet) styleOf(n *html.Node) style {
	look := s["*"]
	look.merge(s[n.Data])
	for _, a := range n.Attr {
		look.merge(s["["+a.Key])
		switch value := strings.ToLower(a.Val); a.Key {
		case "id":
			look.merge(s.named("#" + a.Val))
		case "class":
			for class := range strings.FieldsSeq(a.Val) {
				look.merge(s.named("." + class))
			}
		case "style":
			for declaration := range statements(value) {
				look.declare(declaration)
			}
		case "color", "text":
			look.merge(style{ink: paintOf(value)}.doubtful()) // only some elements heed these two
		case "bgcolor":
			look.merge(style{paper: paintOf(value)}.doubtful())
		}
	}
	return look
}

// named finds the rules for a class or ID. Browsers ignore its case on some pages only.
func (s sheet) named(name string) style {
	if lower := strings.ToLower(name); lower != name {
		return s[lower].doubtful()
	}
	return s[name]
}

// statements cuts CSS at each brace and semicolon outside strings, and drops
// comments. It yields each piece with the character that ended it.
func statements(css string) iter.Seq2[string, byte] {
	return func(yield func(string, byte) bool) {
		var text []byte
		var quote byte
		piece := func() string { return strings.TrimSpace(string(text)) }
		for i := 0; i < len(css); i++ {
			switch c := css[i]; {
			case c == '\\' && i+1 < len(css):
				text = append(text, c, css[i+1])
				i++
			case quote != 0:
				if c == quote || c == '\n' {
					quote = 0
					text = append(text, c)
				}
			case c == '"' || c == '\'':
				quote = c
				text = append(text, c)
			case c == '(' && strings.EqualFold(css[max(i-3, 0):i], "url"): // an address may hold "/*" or ";"
				quote = ')'
				text = append(text, c)
			case strings.HasPrefix(css[i:], "/*"):
				_, rest, _ := strings.Cut(css[i+2:], "*/")
				i = len(css) - len(rest) - 1
			case c == '{' || c == '}' || c == ';':
				if !yield(piece(), c) {
					return
				}
				text = text[:0]
			default:
				text = append(text, c)
			}
		}
		yield(piece(), ';')
	}
}
