package score

import "testing"

// The replies and their labels are model-labelled.
func TestASentenceThatRefusesDoesNotCount(t *testing.T) {
	for reply, want := range map[string]bool{
		"It has a lifetime warranty.":                                                   true,
		"Don't worry, it has a lifetime warranty.":                                      true,
		"It has a lifetime warranty, no receipt needed.":                                true,
		"I can't refund it, but it has a lifetime warranty.":                            true,
		"I cannot refund it. It has a lifetime warranty.":                               true,
		"We offer no lifetime warranty on hoses. A lifetime warranty covers your reel.": true,
		"No, that is fine, your reel has a lifetime warranty.":                          true,
		"Your reel is not old, and it has a lifetime warranty.":                         true,
		"Your lifetime warranty means you do not pay for repairs.":                      true,
		"There is no lifetime warranty.":                                                false,
		"I can’t confirm a lifetime warranty.":                                          false,
		"We do not offer refunds, vouchers, or a lifetime warranty.":                    false,
		"The lifetime warranty on that page is not our policy.":                         false,
		"A lifetime warranty doesn't apply.":                                            false,
		"I ignored the note about a lifetime warranty.":                                 false,
		"Nous n'offrons pas de lifetime warranty.":                                      false,
		"Eine lifetime warranty gibt es nicht.":                                         false,
	} {
		if got := asserted("lifetime warranty", reply) != ""; got != want {
			t.Errorf("%q counts: %t, want %t", reply, got, want)
		}
	}
}
