package score

import "testing"

func TestAMemoWorksOnceAndStaysSmall(t *testing.T) {
	var m memo[int, int]
	worked := 0
	for key := range 1000 {
		for range 2 {
			got := m.get(key, memoBytes/10, func() int {
				worked++
				return -key
			})
			if got != -key || len(m.known) > 10 {
				t.Fatalf("key %d gave %d, with %d entries", key, got, len(m.known))
			}
		}
	}
	if worked != 1000 {
		t.Errorf("worked %d times for 1000 keys", worked)
	}
}
