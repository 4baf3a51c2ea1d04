package yamlfile

import "regexp/syntax"

// PatternSize is about the number of instructions that a pattern compiles to.
// The size of a file does not bound it: a{1000} is short.
func PatternSize(pattern *syntax.Regexp) int {
	size := 1
	if pattern.Op == syntax.OpLiteral {
		size = len(pattern.Rune)
	}
	for _, part := range pattern.Sub {
		size += PatternSize(part)
	}
	return size * max(1, pattern.Min, pattern.Max)
}
