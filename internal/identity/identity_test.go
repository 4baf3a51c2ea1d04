package identity

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"support-assistant/internal/world"
)

func TestTheRoleComesFromTheMembershipTable(t *testing.T) {
	inWorld(t, func(w *world.World) {
		for _, c := range []Session{
			{"usr-grace", "larkfield", world.Owner}, {"usr-camille", "larkfield", world.Staff}, {"usr-camille", "bramble", world.ReadOnly},
			{"usr-sam", "bramble", ""}, {"usr-kwame", "larkfield", ""}, {"usr-tomas", "bramble", ""},
		} {
			session, err := SignIn(w, c.User, c.Shop)
			if _, denied := errors.AsType[*DeniedError](err); session.Role != c.Role || denied != (c.Role == "") {
				t.Errorf("%s at %s: role %q, %v; want %q", c.User, c.Shop, session.Role, err, c.Role)
			}
		}
	})
}

func TestOnlyAFreshTokenOfThisIssuerOpensASession(t *testing.T) {
	now := time.Date(2026, 10, 9, 12, 0, 0, 0, time.UTC)
	issuer := NewIssuer(func() time.Time { return now })
	sams, graces := must(issuer.Issue("usr-sam")), must(issuer.Issue("usr-grace"))
	earlier := Issuer{issuer.key, func() time.Time { return now.Add(-lifetime - time.Second) }}
	sign := func(method jwt.SigningMethod, key any, claims jwt.MapClaims) Token {
		return Token(must(jwt.NewWithClaims(method, claims).SignedString(key)))
	}
	parts, soon := strings.Split(string(sams), "."), now.Add(time.Minute).Unix()
	inWorld(t, func(w *world.World) {
		for name, token := range map[string]Token{
			"expired":        must(earlier.Issue("usr-sam")),
			"another issuer": must(NewIssuer(issuer.now).Issue("usr-sam")),
			"swapped user":   Token(parts[0] + "." + strings.Split(string(graces), ".")[1] + "." + parts[2]),
			"unsigned":       sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, jwt.MapClaims{"sub": "usr-sam", "aud": audience, "exp": soon}),
			"no expiry":      sign(jwt.SigningMethodHS256, issuer.key, jwt.MapClaims{"sub": "usr-sam", "aud": audience}),
			"another app's":  sign(jwt.SigningMethodHS256, issuer.key, jwt.MapClaims{"sub": "usr-sam", "aud": "other", "exp": soon}),
		} {
			if _, err := issuer.Session(w, token, "larkfield"); err == nil {
				t.Errorf("%s: the token was accepted", name)
			}
		}
		claimsOwner := sign(jwt.SigningMethodHS256, issuer.key, jwt.MapClaims{"sub": "usr-sam", "aud": audience, "exp": soon, "role": "owner"})
		if session := must(issuer.Session(w, claimsOwner, "larkfield")); session.Role != world.Staff {
			t.Errorf("a claim in the token gave the role %s", session.Role)
		}
	})
}

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

func inWorld(t *testing.T, fn func(*world.World)) {
	w, _, err := world.Open(t.TempDir(), func() (*world.Seed, error) { return world.LoadSeed(os.DirFS("../..")) })
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	fn(w)
}
