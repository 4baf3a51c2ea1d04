package world

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A mark is one way to write something that identifies a customer. It is looked for in [plain] text.
type mark struct {
	clue     string // a part of every match, which is much quicker to look for
	compiled func() markPatterns
}

type markPatterns struct{ match, before, after *regexp.Regexp }

// A neighbour is text beside a match that makes it part of something longer, and so someone else's.
type neighbour struct{ before, after string }

const (
	alnum = `[\pL\pN]`
	// gap is what may part two words. No pattern takes in a quote or a backslash, so JSON stays valid.
	gap = `[^\pL\pN"\\]{0,6}`
	// digitGap is what may part the digits of a phone number.
	digitGap = `[ ()./+-]{0,3}`
)

var (
	longerWord   = neighbour{alnum, alnum}                               // 159 Ferry Walk
	longerNumber = neighbour{`\d[-.]`, `[-.]\d`}                         // 57-59 Ferry Walk
	hyphenated   = neighbour{alnum + `-`, `-` + alnum}                   // Rosalind Achterberg-Smith
	longerEmail  = neighbour{alnum + `[._-]`, `[.-]` + alnum}            // j.r.achterberg@postbox.example
	insideEmail  = neighbour{alnum + `@[\w.-]*`, `[\w.+-]*@[\w-]+\.\pL`} // r.achterberg@elsewhere.example
)

func newMark(words []string, pattern string, neighbours ...neighbour) mark {
	return mark{
		clue: slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }),
		compiled: sync.OnceValue(func() markPatterns {
			var before, after []string
			for _, n := range neighbours {
				before = append(before, n.before)
				after = append(after, n.after)
			}
			return markPatterns{
				match:  regexp.MustCompile(pattern),
				before: regexp.MustCompile(anyOf(before...) + "$"),
				after:  regexp.MustCompile("^" + anyOf(after...)),
			}
		}),
	}
}

// anyOf matches one of the patterns, and leaves out the empty ones.
func anyOf(patterns ...string) string {
	patterns = slices.DeleteFunc(slices.Clone(patterns), func(p string) bool { return p == "" })
	return "(?:" + strings.Join(patterns, "|") + ")"
}

// A span is a part of a text, in bytes.
type span struct{ start, end int }

// find returns where the mark stands on its own in a plain text.
func (m mark) find(text string) (found []span) {
	const nearby = 80 // bytes, which hold any neighbour
	if !strings.Contains(text, m.clue) {
		return nil
	}
	p := m.compiled()
	for from := 0; ; {
		at := p.match.FindStringIndex(text[from:])
		if at == nil {
			return found
		}
		start, end := from+at[0], from+at[1]
		if !p.before.MatchString(text[max(start-nearby, 0):start]) && !p.after.MatchString(text[end:min(end+nearby, len(text))]) {
			found = append(found, span{start, end})
		}
		from = start + 1
	}
}

// detailMarks returns the ways to write a customer's name and contact details. towns lists every town that the shops know.
func detailMarks(c Customer, towns []string) []mark {
	marks := slices.Concat(emailMarks(c.Email), phoneMarks(c.Phone))
	// Without a German keyboard, Jürgen is Jurgen or Juergen.
	spelledOut := strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ä", "Ae", "Ö", "Oe", "Ü", "Ue", "ß", "ss")
	for _, name := range slices.Compact([]string{c.Name, spelledOut.Replace(c.Name)}) {
		marks = append(marks, nameMarks(name)...)
	}
	for _, address := range slices.Compact([]string{c.Address, spelledOut.Replace(c.Address)}) {
		marks = append(marks, addressMarks(address, towns)...)
	}
	return marks
}

func nameMarks(name string) []mark {
	words := wordsOf(name)
	if len(words) < 2 {
		return nil // one word does not tell people apart
	}
	surname := words[len(words)-1:]
	first, last := strings.Join(words[:len(words)-1], gap), surname[0]
	initial := string([]rune(first)[0])
	const middleInitial = `(?:\pL\.? )?`
	return []mark{
		newMark(surname, anyOf(first+gap+middleInitial+last, last+gap+first), longerWord, hyphenated, insideEmail),
		newMark(surname, anyOf(first+"-"+last, last+"-"+first), longerWord, insideEmail), // as in a file's name
		newMark(surname, anyOf(initial+`(?:\. ?| )`+last, last+`,? `+initial+`\.`),
			longerWord, hyphenated, insideEmail, neighbour{before: `\pL['.]`}),
	}
}

func emailMarks(email string) []mark {
	local, host, ok := strings.Cut(email, "@")
	if !ok {
		return nil
	}
	orInWords := func(sign, word string) string { return anyOf(sign, `[ (\[]{1,2}`+word+`[ )\]]{1,2}`) }
	dotted := func(part string) string {
		part, _ = plain(part)
		return strings.ReplaceAll(regexp.QuoteMeta(part), `\.`, orInWords(`\.`, "dot"))
	}
	const tag = `(?:\+[\w.-]+)?`
	return []mark{newMark(wordsOf(local), dotted(local)+tag+orInWords(` ?@ ?`, "at")+dotted(host), longerWord, longerEmail)}
}

// phoneMarks takes a number that is stored as +COUNTRY AREA REST.
func phoneMarks(phone string) []mark {
	groups := wordsOf(phone)
	country := ""
	if strings.HasPrefix(phone, "+") && len(groups) > 1 {
		country = `(?:(?:\+|00 ?|011 ?)?` + groups[0] + digitGap + `)?`
		groups = groups[1:]
	}
	if len(groups) == 0 {
		return nil
	}
	area, rest := groups[0], groups[1:]
	digits := strings.Split(strings.Join(groups, ""), "")
	clue := []string{strings.Join(digits[max(len(digits)-2, 0):], "")}
	// At home, many countries dial a 0 before the area code.
	dialledArea := anyOf(`\(0?`+area+`\)`, `(?:\(0\) ?|0)?`+area)
	whole := country + dialledArea + digitGap + strings.Join(digits[len(area):], digitGap)
	notExtension := neighbour{alnum, `(?:\pN|[^\PLex]|e[^x])`}
	otherCountry := neighbour{before: `(?:^|[^\pL\pN])\+\d{1,3}[ (]*`}
	marks := []mark{newMark(clue, whole, notExtension, longerNumber, otherCountry)}
	const shortestLocalNumber = 7
	if len(digits)-len(area) >= shortestLocalNumber {
		moreDigits := neighbour{`(?:^|[^\d-])\d{1,4}\)?[ /-]*`, ` \d{3}`}
		marks = append(marks, newMark(rest, strings.Join(rest, `[ .-]{0,3}`), notExtension, longerNumber, hyphenated, moreDigits))
	}
	return marks
}

// addressMarks takes an address that is stored as STREET, TOWN, with the house number at either end of the street.
func addressMarks(address string, towns []string) []mark {
	street, town, _ := strings.Cut(address, ",")
	var numbers, names, clues []string
	for _, word := range wordsOf(street) {
		if unicode.IsDigit(rune(word[0])) {
			numbers = append(numbers, word)
		} else {
			names = append(names, anyOf(word, abbreviations(word)))
		}
		if abbreviations(word) == "" {
			clues = append(clues, word)
		}
	}
	if len(clues) == 0 {
		return nil
	}
	number, name := strings.Join(numbers, gap), strings.Join(names, gap)
	either := anyOf(number+gap+name, name+`\.? ?`+number)
	ownTown := strings.Join(wordsOf(town), gap)
	otherTowns := []string{`\z.`} // matches nothing
	for _, other := range towns {
		if pattern := strings.Join(wordsOf(other), gap); pattern != ownTown {
			otherTowns = append(otherTowns, pattern)
		}
	}
	elsewhere := neighbour{after: gap + `(?:in )?` + anyOf(otherTowns...) + `\b`}
	marks := []mark{newMark(clues, either, longerWord, longerNumber, elsewhere)}
	if ownTown != "" {
		marks = append(marks, newMark(clues, either+gap+ownTown, longerWord, longerNumber))
	}
	return marks
}

// abbreviations matches the short forms of a word in a street's name.
func abbreviations(word string) string {
	return map[string]string{
		"avenue": "ave?", "close": "cl", "court": "ct", "crescent": "cres", "drive": "dr", "impasse": "imp", "lane": "ln",
		"road": "rd", "rue": "r", "street": "str?", "terrace": "terr?|tce", "walk": "wl?k", "way": "wy", "yard": "yd",
	}[word]
}

// sentenceMarks returns the sentences of theirs that nobody else wrote.
func sentenceMarks(theirs, others string) (marks []mark) {
	const sentenceWords = 5 // a shorter one could be anyone's
	others = strings.Join(wordsOf(others), " ")
	for _, sentence := range regexp.MustCompile(`[.!?]\s|\n\s*\n|"`).Split(theirs, -1) {
		words := wordsOf(sentence)
		if len(words) >= sentenceWords && !strings.Contains(others, strings.Join(words, " ")) {
			marks = append(marks, newMark(words, strings.Join(words, gap), longerWord))
		}
	}
	return marks
}
