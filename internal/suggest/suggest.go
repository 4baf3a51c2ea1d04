// Package suggest words the error for a mistyped name.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown says that there is no such name, and offers the nearest known one.
func Unknown[S ~string](what string, name S, known []S) error {
	const shortList, longName = 8, 80
	typed := fmt.Sprintf("%.*s", longName, name)
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q; there is none to choose from", what, typed)
	}
	names := make([]string, len(known))
	nearest, best := "", -1
	for i, k := range known {
		names[i] = string(k)
		d := 2 * levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(names[i]))
		if len(typed) != len(k) { // of two that are as near, prefer the one where letters were only swapped
			d++
		}
		if best < 0 || d < best {
			nearest, best = names[i], d
		}
	}
	if len(known) > shortList {
		return fmt.Errorf("unknown %s %q; did you mean %s?", what, typed, nearest)
	}
	return fmt.Errorf("unknown %s %q; did you mean %s? Choose from %s", what, typed, nearest, strings.Join(names, ", "))
}
