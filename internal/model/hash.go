package model

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/go-json-experiment/json"
)

// hash identifies everything that the model sees. White space in a schema or an
// echo does not count, so a request built from a recording has the hash of the live one.
func (r Request) hash() (string, error) {
	data, err := json.Marshal(r, lenient())
	if err != nil {
		return "", fmt.Errorf("cannot encode the request: %w; check the tools' schemas and the messages' echoes", err)
	}
	return hashOf(data), nil
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
