package outputcheck

import (
	"iter"
	"strconv"
	"strings"
	"sync"
)

// A figure is a number in digits or words, in the tokens from start up to end.
type figure struct {
	start, end int
	hundredths int64
}

// tooLarge stands for any figure beyond it, and keeps the arithmetic from overflowing.
const tooLarge = 1_000_000_000_000

func figures(ts tokens) iter.Seq[figure] {
	return func(yield func(figure) bool) {
		for i := 0; i < len(ts); {
			f := figure{start: i, end: i}
			switch ts[i].kind {
			case number:
				f = figureInDigits(ts, i)
			case word:
				f = figureInWords(ts, i)
			case symbol:
			}
			if f.end > i && !yield(f) {
				return
			}
			i = max(f.end, i+1)
		}
	}
}

// figureInDigits reads 1,200.50, 1.200,50, 1 200,50 and 5k.
func figureInDigits(ts tokens, start int) figure {
	const mostGroups = 5
	text, end := ts[start].text, start+1
	for len(ts[start].text) <= 3 && allDigits(text) && end-start < mostGroups && len(leading(ts.at(end).text, isDigit)) == 3 {
		text, end = text+ts[end].text, end+1
	}
	whole, fraction := text, ""
	if i := strings.LastIndexAny(text, ".,"); i >= 0 && (len(text)-i-1 != 3 || text[0] == '0') {
		whole, fraction = text[:i], text[i+1:]
	}
	value, err := strconv.ParseInt(onlyDigits(whole)+(fraction + "00")[:2], 10, 64)
	if err != nil || value > tooLarge {
		value = tooLarge
	}
	switch {
	case ts.is(end, "k", "thousand", "mille", "tausend"):
		value, end = value*1000, end+1
	case ts.is(end, "million", "millions", "millionen"):
		value, end = value*1_000_000, end+1
	}
	return figure{start, end, value}
}

// figureInWords reads "two hundred and five", "quatre-vingt-dix" and "neunundzwanzig".
func figureInWords(ts tokens, start int) figure {
	var thousands, rest int64
	end := start
	for i := start; ; i = ts.skip(ts.skip(ts.skip(end, "-"), "and", "et"), "-") {
		parts := numberParts(ts.at(i).lower)
		// "Cent" is a hundred in "deux cents", and a coin in "two cents".
		if ts.is(i, "cent", "cents") && (ts.is(i-1, "per", "pour") || i > start && !isFrenchNumber(ts[end-1].lower)) {
			parts = nil
		}
		if parts == nil {
			return figure{start, end, (thousands + rest) * 100}
		}
		for _, n := range parts {
			switch {
			case n >= 1000:
				thousands, rest = min(thousands+max(rest, 1)*n, tooLarge), 0
			case n == 100:
				rest = min(max(rest, 1)*100, tooLarge)
			case n == 20 && rest%100 == 4 && isFrenchNumber(ts[i].lower):
				rest += 76 // quatre-vingts
			default:
				rest += n
			}
		}
		end = i + 1
	}
}

// numberParts gives the value of a number word, or of each part of a German compound.
func numberParts(text string) []int64 {
	const longestPart, shortestCompound = 9, 10
	values := numberWords()
	if n, ok := values[text]; ok {
		return []int64{n}
	}
	if len(text) < shortestCompound {
		return nil
	}
	var parts []int64
	for text != "" {
		size := min(len(text), longestPart)
		for ; size > 0; size-- {
			if n, ok := values[text[:size]]; ok {
				parts = append(parts, n)
				break
			}
		}
		if size == 0 {
			return nil
		}
		text = strings.TrimPrefix(text[size:], "und")
	}
	return parts
}

// Each list counts from 0 to 20, then in tens to 100, then a thousand and a
// million. A slash parts spellings, and a dash stands where there is no single word.
const (
	englishNumbers = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
		"sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million"
	frenchNumbers = "zero un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze " +
		"seize - - - vingt/vingts trente quarante cinquante soixante septante huitante nonante cent/cents mille millions"
	germanNumbers = "null ein/eins/einen zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn " +
		"sechzehn siebzehn achtzehn neunzehn zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig hundert tausend millionen"
)

var numberWords = sync.OnceValue(func() map[string]int64 {
	values := []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
		30, 40, 50, 60, 70, 80, 90, 100, 1000, 1_000_000}
	words := make(map[string]int64, 128)
	for _, list := range []string{englishNumbers, frenchNumbers, germanNumbers} {
		for i, spellings := range strings.Fields(list) {
			for spelling := range strings.SplitSeq(spellings, "/") {
				words[spelling] = values[i]
			}
		}
	}
	delete(words, "-")
	return words
})

func isFrenchNumber(numberWord string) bool { return strings.Contains(frenchNumbers, numberWord) }

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
}
