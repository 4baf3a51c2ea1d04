// Package suggest words the error for a mistyped name.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown says that there is no such name. It offers a known one only if that is near, and lists them all if they are few.
func Unknown[S ~string](what string, name S, known []S) error {
	const shortList, longName = 8, 80
	typed := fmt.Sprintf("%.*s", longName, name)
	names := make([]string, len(known))
	for i, k := range known {
		names[i] = string(k)
	}
	var fix string
	switch near := nearest(typed, names); {
	case len(names) == 0:
		fix = "there is none to choose from"
	case near != "" && len(names) > shortList:
		fix = "did you mean " + near + "?"
	case near != "":
		fix = "did you mean " + near + "? Choose from " + strings.Join(names, ", ")
	case len(names) > 4*shortList:
		fix = fmt.Sprintf("choose one of the %d that there are, such as %s", len(names), names[0])
	default:
		fix = "choose from " + strings.Join(names, ", ")
	}
	return fmt.Errorf("unknown %s %q; %s", what, typed, fix)
}

// nearest returns the name that a slip of the fingers, or a name cut short, could have meant, or "".
func nearest(typed string, names []string) (best string) {
	typed = strings.ToLower(typed)
	least := 0
	for _, name := range names {
		lower := strings.ToLower(name)
		edits := levenshtein.ComputeDistance(typed, lower)
		swapped := edits == 2 && sameLetters(typed, lower)
		isPart := len(typed) >= 3 && (strings.Contains(lower, typed) || strings.HasPrefix(typed, lower))
		if edits > max(1, len(typed)/3) && !swapped && !isPart {
			continue
		}
		distance := 2 * edits
		if swapped {
			distance = 1
		}
		if best == "" || distance < least {
			best, least = name, distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	x, y := []rune(a), []rune(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}
