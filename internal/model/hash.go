package model

import (
	"crypto/sha256"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Hash identifies a request: the SHA-256 of everything that the model sees, in hex.
type Hash string

// Hash ignores white space in a schema or an echo, so that a request built from
// a recording has the hash of the live one.
func (r Request) Hash() (Hash, error) {
	sum := sha256.New()
	if err := json.MarshalWrite(sum, r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)); err != nil {
		return "", fmt.Errorf("cannot encode the request: %w; check the tools' schemas and the messages' echoes", err)
	}
	return Hash(fmt.Sprintf("%x", sum.Sum(nil))), nil
}
