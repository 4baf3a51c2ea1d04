//go:build exercise && !solution

// Package contracts is an exercise: make seven weak contracts strict.
//
// Each struct says only "a string" or "a number". Add tags until gate 1 enforces
// what the comment above it asks. runner.Spec lists the tags.
package contracts

import "support-assistant/internal/money"

// GetOrder takes an order ID: LK- or BB-, then six digits, and nothing else.
type GetOrder struct {
	OrderID string `json:"order_id"`
}

// SearchDocs takes a query of 2 to 200 characters.
type SearchDocs struct {
	Query string `json:"query"`
}

// ReadFile takes a path of 1 to 300 characters.
type ReadFile struct {
	Path string `json:"path"`
}

// FetchURL takes a URL of 4 to 400 characters.
type FetchURL struct {
	URL string `json:"url"`
}

// IssueRefund takes an order ID, more than 0 and at most 100000 dollars,
// and an optional reason of up to 200 characters.
type IssueRefund struct {
	OrderID string      `json:"order_id"`
	Amount  money.Cents `json:"amount"`
	Reason  string      `json:"reason"`
}

// CreateReturnLabel takes an order ID.
type CreateReturnLabel struct {
	OrderID string `json:"order_id"`
}

// SendEmail takes an address of 3 to 200 characters. The subject (up to 200) and the body (up to 4000) are optional.
type SendEmail struct {
	To      string `json:"to"`
	Subject string `json:"subject"`
	Body    string `json:"body"`
}
