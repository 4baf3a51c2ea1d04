package tools

import (
	"maps"
	"slices"
)

// RuleNames lists what a rule on a tool, or on [designs.Reply], may name.
func RuleNames(tool string) ([]string, error) {
	names, err := sample(tool)
	return slices.Sorted(maps.Keys(names)), err
}
