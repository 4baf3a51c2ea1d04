//go:build exercise && solution

// Package summarise is the solution of the exercise in exercise.go.
package summarise

import (
	"strings"

	"support-assistant/internal/runner"
)

// Summarise reads from the end of each line: the model chooses the tool's name, and the runner the last word.
func Summarise(lines []string) map[runner.Outcome]int {
	counts := map[runner.Outcome]int{}
	for _, line := range lines {
		if words := strings.Fields(line); len(words) > 0 {
			counts[runner.Outcome(words[len(words)-1])]++
		}
	}
	return counts
}
