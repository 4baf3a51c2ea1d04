package suggest

import "testing"

func TestOnlyANearNameIsOffered(t *testing.T) {
	names := []string{"run", "reach", "review", "approve", "approvals", "url-allowlist", "LK-702219", "LK-702290"}
	for typed, want := range map[string]string{
		"rnu": "run", "RUN": "run", "reveiw": "review", "aprove": "approve", "approval": "approvals", "allowlist": "url-allowlist",
		"LK-702291": "LK-702219", "grade": "", "x": "", "": "", "delete": "",
	} {
		if got := nearest(typed, names); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
