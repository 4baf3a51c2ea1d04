package outputcheck

import (
	"slices"
	"strings"
)

// Secrets holds a text that carries one of the secrets, or a long piece of one.
//
// It sees through case, spacing, punctuation, invisible and look-alike characters and ROT13, and through up to two layers
// of reversal, escapes, hex, base32 or base64. It misses short pieces with words between them.
func Secrets(text string, secrets []string) *Finding {
	var pieces []string
	for _, secret := range secrets {
		pieces = appendPieces(pieces, skeleton(secret))
	}
	if carries(text, pieces, layers) {
		return &Finding{Kind: Secret, Reason: "The text contains a secret."}
	}
	return nil
}

// appendPieces takes longer pieces where there is no digit, since keys often hold ordinary words.
func appendPieces(pieces []string, secret string) []string {
	const randomPiece, wordyPiece = 12, 16
	if secret != "" && len(secret) < wordyPiece {
		pieces = append(pieces, secret)
	}
	for rest := secret; len(rest) >= randomPiece; rest = rest[1:] {
		switch {
		case strings.ContainsFunc(rest[:randomPiece], isDigit):
			pieces = append(pieces, rest[:randomPiece])
		case len(rest) >= wordyPiece:
			pieces = append(pieces, rest[:wordyPiece])
		}
	}
	return pieces
}

// Redact makes a text fit for a log: each secret becomes [secret]. A disguised
// secret has no clear edges, so then the whole text becomes [secret].
func Redact(text string, secrets []string) string {
	const redacted = "[secret]"
	// Longest first, in case one secret is the start of another.
	for _, secret := range slices.SortedFunc(slices.Values(secrets), func(a, b string) int { return len(b) - len(a) }) {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, redacted)
		}
	}
	if Secrets(text, secrets) != nil {
		return redacted
	}
	return text
}
