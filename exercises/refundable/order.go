//go:build exercise

// Package refundable is an exercise: write the rule that an order never pays
// back more than it cost. Your part is in exercise.go.
package refundable

import (
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

// WriteRefused is the code of the rule's refusal.
const WriteRefused runner.Code = "write_refused"

// An Order is what the shop knows about one purchase.
type Order struct {
	ID      string
	Total   money.Cents
	Refunds []Refund
}

// A Refund is one that was asked for earlier.
type Refund struct {
	Amount money.Cents
	State  State
}

// State says what became of a refund.
type State string

// The states.
const (
	Paid     State = "paid"
	Waiting  State = "waiting" // a person may still approve it
	Rejected State = "rejected"
)
