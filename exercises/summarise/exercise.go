//go:build exercise && !solution

// Package summarise is an exercise: count the outcomes in an audit log.
package summarise

import "support-assistant/internal/runner"

// Summarise counts the outcomes in lines such as "c1 get_order ok". The outcome
// is a line's last word, and a blank line counts for nothing.
//
// So far it takes every call for a success.
func Summarise(lines []string) map[runner.Outcome]int {
	counts := map[runner.Outcome]int{}
	for range lines {
		counts[runner.OK]++
	}
	return counts
}
