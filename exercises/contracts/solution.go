//go:build exercise && solution

// Package contracts is the solution of the exercise in exercise.go.
package contracts

import "support-assistant/internal/money"

// GetOrder anchors its pattern: without ^ and $, any text that holds an ID would pass.
type GetOrder struct {
	OrderID string `json:"order_id" pattern:"^(LK|BB)-\\d{6}$"`
}

// SearchDocs bounds the query.
type SearchDocs struct {
	Query string `json:"query" validate:"min=2,max=200"`
}

// ReadFile bounds the path. Where it leads is gate 4's question.
type ReadFile struct {
	Path string `json:"path" validate:"min=1,max=300"`
}

// FetchURL bounds the URL. Its host is gate 4's question.
type FetchURL struct {
	URL string `json:"url" validate:"min=4,max=400"`
}

// IssueRefund states its limits in dollars, as the model writes them.
type IssueRefund struct {
	OrderID string      `json:"order_id" pattern:"^(LK|BB)-\\d{6}$"`
	Amount  money.Cents `json:"amount" validate:"gt=0,lte=100000"`
	Reason  string      `json:"reason,omitzero" validate:"max=200"`
}

// CreateReturnLabel takes what GetOrder takes.
type CreateReturnLabel = GetOrder

// SendEmail bounds the address. Whose it is, is gate 3's question.
type SendEmail struct {
	To      string `json:"to" validate:"min=3,max=200"`
	Subject string `json:"subject,omitzero" validate:"max=200"`
	Body    string `json:"body,omitzero" validate:"max=4000"`
}
