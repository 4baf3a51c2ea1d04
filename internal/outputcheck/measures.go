package outputcheck

import (
	"strconv"
	"strings"
)

func isUnit(word string) bool {
	switch word {
	case "mm", "cm", "m", "km", "ft", "feet", "inch", "inches", "metre", "metres", "meter", "meters", "metern", "miles",
		"g", "kg", "kilos", "lb", "lbs", "oz", "pounds", "ml", "l", "litre", "litres", "liter", "liters", "gallons",
		"bar", "psi", "v", "w", "kw", "watts", "mah", "lumens", "kb", "mb", "gb", "°", "c", "f", "degrees", "degres", "grad",
		"am", "pm", "h", "uhr", "hours", "heures", "stunden", "minutes", "days", "jours", "tage", "tagen":
		return true
	}
	return false
}

// isMeasure reports whether a unit follows the figure that ends at i, also
// after more figures, as in "1.20 x 0.80 m" and "9.00 bis 17.00 Uhr".
func isMeasure(ts tokens, i int) bool {
	for range 2 {
		if ts.is(i, "x", "×", "-", "to", "and", "a", "et", "bis", "und") && ts.at(i+1).kind == number {
			i += 2
		}
	}
	i = ts.skip(i, "-")
	if ts.is(i, "am") && ts.at(i+1).kind == number { // German for "on": 9,95 am 2. Oktober
		return false
	}
	return isUnit(ts.at(i).lower) || ts.is(i, "a", "p") && ts.is(i+1, ".") && ts.is(i+2, "m")
}

// isDateOrTime tells "am 13.10." and "at 14.30" from amounts, by the word before them.
func isDateOrTime(ts tokens, f figure) bool {
	left, right, _ := strings.Cut(ts[f.start].text, ".")
	before := f.start - 1
	if ts.is(before, ",") && isWeekday(ts.at(before-1).lower) || ts.is(before, "am", "vom", "zum", "dem", "den", "ab", "seit", "bis", "le", "du", "au", "on") {
		if between(left, 1, 31) && between(right, 1, 12) {
			return true
		}
	}
	return ts.is(before, "at", "um", "until", "before", "after", "bis") && between(left, 0, 24) && between(right, 0, 59)
}

func isWeekday(word string) bool {
	return strings.HasSuffix(word, "day") || strings.HasSuffix(word, "tag") || word == "mittwoch"
}

// isDate accepts a day, month and year in any usual order, and a span of years.
func isDate(text string) bool {
	parts := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	isYear := func(s string) bool { return between(s, 1900, 2099) }
	isDay := func(s string) bool { return len(s) <= 2 && between(s, 1, 31) }
	switch len(parts) {
	case 2:
		return isYear(parts[0]) && isYear(parts[1])
	case 3:
		return isDay(parts[1]) && (isYear(parts[0]) && isDay(parts[2]) || isDay(parts[0]) && isYear(parts[2]))
	case 4: // 13-14/10/2026
		return isDay(parts[0]) && isDay(parts[1]) && isDay(parts[2]) && isYear(parts[3])
	case 6: // 12.10.2026-14.10.2026
		return isDate(strings.Join(parts[:3], " ")) && isDate(strings.Join(parts[3:], " "))
	}
	return false
}

func between(digits string, low, high int) bool {
	n, err := strconv.Atoi(digits)
	return err == nil && low <= n && n <= high
}
