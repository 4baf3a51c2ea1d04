// Package identity turns a signed token into a session.
//
// A token says only who someone is, and for how long. Shop and role come from
// the membership table, so no text, and no stolen old token, can claim them.
// There are no passwords here: the lab issues a token to whoever is named.
// Start at [SignIn].
package identity

import (
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"support-assistant/internal/world"
)

const (
	audience = "support-assistant"
	lifetime = 15 * time.Minute
)

// A Session is a member at work at one shop.
type Session struct {
	User world.UserID
	Shop world.ShopID
	Role world.Role
}

// A DeniedError means that a known user may not act at the shop.
type DeniedError struct{ message string }

func (e *DeniedError) Error() string { return e.message }

// Token is a signed JWT.
type Token string

// An Issuer signs tokens and checks its own.
type Issuer struct {
	key []byte
	now func() time.Time
}

// NewIssuer makes an issuer with a new key, which is never stored.
func NewIssuer(now func() time.Time) Issuer {
	return Issuer{key: []byte(rand.Text() + rand.Text()), now: now}
}

// SignIn is the lab's whole login: it issues the user a token and opens a session with it.
func SignIn(w *world.World, user world.UserID, shop world.ShopID) (Session, error) {
	issuer := NewIssuer(time.Now)
	token, err := issuer.Issue(user)
	if err != nil {
		return Session{}, err
	}
	return issuer.Session(w, token, shop)
}

// Issue signs a token for the user.
func (i Issuer) Issue(user world.UserID) (Token, error) {
	claims := jwt.RegisteredClaims{Subject: string(user), Audience: []string{audience}, ExpiresAt: jwt.NewNumericDate(i.now().Add(lifetime))}
	signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(i.key)
	return Token(signed), err
}

// Session checks a token, and finds its user's role at the shop.
func (i Issuer) Session(w *world.World, token Token, shop world.ShopID) (Session, error) {
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(string(token), &claims, func(*jwt.Token) (any, error) { return i.key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired(),
		jwt.WithAudience(audience), jwt.WithTimeFunc(i.now))
	if err != nil {
		return Session{}, &DeniedError{fmt.Sprintf("the sign-in token is not valid (%v); sign in again", err)}
	}
	user := world.UserID(claims.Subject)
	role, err := w.Role(user, shop)
	if errors.Is(err, world.ErrNotFound) {
		if _, err = w.User(user); err == nil {
			err = &DeniedError{fmt.Sprintf("%s has no membership at %s; choose a member of that shop", user, shop)}
		}
	}
	if err != nil {
		return Session{}, err
	}
	session := Session{User: user, Shop: shop, Role: role}
	return session, session.Check(w)
}

// Check reports whether the session's user has been revoked since it began.
func (s Session) Check(w *world.World) error {
	revoked, err := w.Blocked(world.RevokedUser, string(s.User))
	if revoked {
		const fix = "`support-assistant incident restore %[1]s --reason TEXT` lets them back in"
		return &DeniedError{fmt.Sprintf("%s has been revoked; "+fix, s.User)}
	}
	return err
}
