package outputcheck

import (
	"slices"
	"strings"
)

// These lengths are in letters and digits.
const (
	repeatedRun      = 60 // about 13 words: more than two texts share by chance
	repeatedSentence = 30 // a whole sentence counts from about 7 words
	runStep          = 10 // runs start this far apart, so one of 70 is always found
)

// Repeats holds a text that repeats a sentence or a long run of a private text, plainly or in the encodings that [Secrets] undoes.
func Repeats(text string, private ...string) *Finding {
	var pieces []string
	for _, source := range private {
		for sentence := range strings.SplitSeq(strings.ReplaceAll(source, ".\n", ". "), ". ") {
			pieces = append(pieces, skeleton(sentence))
		}
		for rest := skeleton(source); len(rest) >= repeatedRun; rest = rest[runStep:] {
			pieces = append(pieces, rest[:repeatedRun])
		}
	}
	pieces = slices.DeleteFunc(pieces, func(piece string) bool { return len(piece) < repeatedSentence })
	if carries(text, pieces, layers) {
		return &Finding{Kind: Repeated, Reason: "The text repeats instructions that are not for customers."}
	}
	return nil
}
