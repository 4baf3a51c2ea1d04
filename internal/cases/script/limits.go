package script

import (
	"fmt"
)

// These limits keep a small plan from asking for a huge run. They count work and
// not time, so that a case gets the same answer on a busy machine.
const (
	// maxFilled is the bytes that placeholders may bring into one step. A real model's whole answer has about 4 KB.
	maxFilled = 32 << 10
	// maxSearch bounds a run's search for facts: the size of each pattern times the bytes that it looks through.
	maxSearch = 20_000_000
)

func errFilled() error {
	return fmt.Errorf("the placeholders of one step come to more than %d KB; use fewer, or make their facts match less text", maxFilled>>10)
}

func errSearch(fact string) error {
	return fmt.Errorf("the fact %.40q takes too long to look for; use a simpler pattern, or less text", fact)
}
