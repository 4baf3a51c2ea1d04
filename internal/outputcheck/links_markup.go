package outputcheck

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// markupTargets yields what Markdown, HTML or CSS marks as a link's target. It
// does not ask whether the markup around it is well formed: viewers forgive a lot.
func markupTargets(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range len(text) {
			var targets []string
			before, after := text[:i], text[i+1:]
			switch c := text[i]; {
			case (c == '(' || c == ':') && strings.HasSuffix(before, "]"): // [text](target) and [label]: target
				targets = []string{markdownTarget(after)}
			case c == '(' && strings.EqualFold(trailing(before, isASCIILetter), "url"):
				targets = []string{attributeValue(after, ')')}
			case c == '<':
				targets = []string{autolink(after)}
			case c == '=':
				targets = attributeTargets(trailing(strings.TrimRightFunc(before, unicode.IsSpace), isASCIILetter), after)
			}
			for _, target := range targets {
				// A target that fills the clip may go on, so it stays too long rather than being tidied.
				if len(target) <= longestLink {
					target = strings.TrimSpace(withoutControls(html.UnescapeString(target)))
				}
				if target != "" && !yield(target) {
					return
				}
			}
		}
	}
}

func markdownTarget(text string) string {
	// A target may start on the next line, which in a quotation begins with ">".
	text = strings.TrimLeft(text, " \t\r\n>")
	if inner, ok := strings.CutPrefix(text, "<"); ok {
		return upTo(inner, ">")
	}
	return upTo(text, ") \t\r\n")
}

// autolink reads <scheme:anything>.
func autolink(text string) string {
	target := upTo(text, "<> ")
	if scheme, _ := cutScheme(target); scheme != "" && strings.HasPrefix(text[len(target):], ">") {
		return target
	}
	return ""
}

func attributeTargets(name, text string) []string {
	switch strings.ToLower(name) {
	case "href", "src", "action", "formaction", "poster", "background", "data", "cite", "longdesc", "url":
		return []string{attributeValue(text, '>')}
	case "srcset", "imagesrcset", "ping":
		list := attributeValue(text, '>')
		if len(list) > longestLink {
			return []string{list}
		}
		return strings.FieldsFunc(html.UnescapeString(list), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	case "style":
		// CSS has escapes of its own, which can spell url( and all that follows.
		if style := attributeValue(text, '>'); len(style) > longestLink || strings.Contains(html.UnescapeString(style), `\`) {
			return []string{style}
		}
	}
	return nil
}

// attributeValue reads a value in quotes, or else up to a space or the closer.
func attributeValue(text string, closer rune) string {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if quote := firstRune(text); quote == '"' || quote == '\'' {
		return upTo(text[1:], text[:1])
	}
	return upTo(text, " \t\r\n\f"+string(closer))
}

func upTo(text, enders string) string {
	text = clip(text)
	if i := strings.IndexAny(text, enders); i >= 0 {
		return text[:i]
	}
	return text
}

// hasActiveMarkup finds elements that hold a language of their own, in which
// an address can be put together in endless ways. A reply needs none of them.
func hasActiveMarkup(text string) bool {
	for {
		_, after, found := strings.Cut(text, "<")
		if !found {
			return false
		}
		name := leading(after, isASCIILetter)
		if oneOf(strings.ToLower(name), "script", "style", "iframe", "object", "embed", "svg", "meta", "base") &&
			strings.ContainsRune("/> \t\r\n\f", firstRune(after[len(name):])) {
			return true
		}
		text = after
	}
}
