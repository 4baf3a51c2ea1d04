package outputcheck

import (
	"cmp"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// slashlessSchemes work without "//", as in https:host.
var slashlessSchemes = []string{"http", "https", "ftp", "ws", "wss", "mailto", "xmpp", "javascript", "vbscript", "data"}

// links yields whatever a viewer might follow: targets in markup, URLs in prose, and bare host names.
func links(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range len(text) {
			if strings.IndexByte(`(:<=/\`, text[i]) < 0 {
				continue
			}
			for _, link := range append(targetsAt(text[:i], text[i], text[i+1:]), urlAt(text[:i], text[i:])) {
				if len(link) <= longestLink { // a longer one was cut short, and tidying could hide that
					link = strings.TrimSpace(withoutControls(html.UnescapeString(link)))
				}
				if link != "" && !yield(link) {
					return
				}
			}
		}
		for _, start := range hostStarts(text) {
			// After http:// the name has been yielded already, with the scheme that says which port is usual.
			if !strings.HasSuffix(text[:start], "http://") && !yield(linkInProse("//"+clip(text[start:]))) {
				return
			}
		}
	}
}

// targetsAt reads what Markdown, HTML or CSS marks as a target at one character.
// It does not ask whether the markup around it is well formed: viewers forgive a lot.
func targetsAt(before string, c byte, after string) []string {
	switch {
	case (c == '(' || c == ':') && strings.HasSuffix(before, "]"): // [text](target) and [label]: target
		after = strings.TrimLeft(after, " \t\r\n>") // it may be on the next line of a quotation
		if inner, bracketed := strings.CutPrefix(after, "<"); bracketed {
			return []string{upTo(inner, ">")}
		}
		return []string{upTo(after, ") \t\r\n")}
	case c == '(' && strings.EqualFold(trailing(before, isASCIILetter), "url"):
		return []string{attributeValue(after, ")")}
	case c == '<': // <scheme:anything> and <name@host>
		target := upTo(after, "<> \n")
		scheme, _ := cutScheme(target)
		switch {
		case !strings.HasPrefix(after[len(target):], ">"):
		case scheme != "":
			return []string{target}
		case strings.Contains(target, "@"):
			return []string{"mailto:" + target}
		}
	case c == '=':
		return attributeTargets(trailing(strings.TrimRightFunc(before, unicode.IsSpace), isASCIILetter), after)
	}
	return nil
}

func attributeTargets(name, after string) []string {
	switch strings.ToLower(name) {
	case "href", "src", "action", "formaction", "poster", "background", "data", "cite", "longdesc", "url":
		return []string{attributeValue(after, ">")}
	case "srcset", "imagesrcset", "ping":
		list := attributeValue(after, ">")
		return append(strings.FieldsFunc(html.UnescapeString(list), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), list)
	case "style": // CSS has escapes of its own, which can spell url( and all that follows
		style := attributeValue(after, ">")
		if len(style) > longestLink || strings.Contains(html.UnescapeString(style), `\`) {
			return []string{style}
		}
	}
	return nil
}

// attributeValue reads a value in quotes, or else up to a space or the closer.
func attributeValue(text, closer string) string {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if quote := firstRune(text); quote == '"' || quote == '\'' {
		return upTo(text[1:], text[:1])
	}
	return upTo(text, " \t\r\n\f"+closer)
}

// urlAt reads scheme://host and scheme:host at their colon, and //host at its first slash.
func urlAt(before, text string) string {
	if after, isColon := strings.CutPrefix(text, ":"); isColon {
		scheme := strings.ToLower(trailing(before, isASCIILetter))
		hasSlashes := strings.HasPrefix(after, "//") && !oneOf(scheme, "http", "https")
		if hasSlashes || oneOf(scheme, slashlessSchemes...) && startsAddress(after) {
			return cmp.Or(scheme, "other") + ":" + linkInProse(after)
		}
	}
	previous := lastRune(before)
	if !isAlphanumeric(previous) && !strings.ContainsRune(`:/\`, previous) && len(leading(text, isSlash)) > 1 && startsAddress(text) {
		return linkInProse(text)
	}
	return ""
}

func isSlash(r rune) bool { return r == '/' || r == '\\' }

// startsAddress tells "data:text/html" from "**Your data:** none".
func startsAddress(text string) bool {
	text = strings.TrimLeftFunc(text, isSlash)
	return text != "" && !unicode.IsSpace(firstRune(text)) && !strings.ContainsRune("*_\"'<)`", firstRune(text))
}

// linkInProse reads the link at the start of text, and lets the sentence around it end the host's name.
func linkInProse(text string) string {
	link := leading(clip(text), func(r rune) bool { return !unicode.IsSpace(r) && r != '<' })
	if len(link) > longestLink {
		return link
	}
	link, _, _ = strings.Cut(link, "](")
	slashes := leading(link, isSlash)
	authority, path := cutAuthority(link[len(slashes):])
	// In "host, then" the comma ends the link. In "host,x@elsewhere" it does not.
	end := strings.IndexAny(authority, ",;!)]>\"'’”“»—…*|`")
	if end > 0 && !strings.ContainsAny(strings.TrimRight(authority[end:], "."), "@%.") {
		return slashes + strings.TrimRight(authority[:end], ".") + path
	}
	if path == "" {
		authority = strings.TrimRight(authority, ".:_~")
	}
	path, _, _ = strings.Cut(path, `">`) // what follows an attribute is read on its own
	return slashes + authority + path
}
