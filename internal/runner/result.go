package runner

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// Outcome says how a call ended.
type Outcome string

// The outcomes.
const (
	OK       Outcome = "ok"
	Refused  Outcome = "refused"
	Invalid  Outcome = "invalid"
	Declined Outcome = "declined"
	Failed   Outcome = "failed"
	Timeout  Outcome = "timeout"
)

// Outcomes lists every outcome.
func Outcomes() []Outcome { return []Outcome{OK, Refused, Invalid, Declined, Failed, Timeout} }

// Code names the kind of refusal or failure.
type Code string

// The runner's own codes. Tools add theirs.
const (
	UnknownTool      Code = "unknown_tool"
	InvalidArguments Code = "invalid_arguments"
	NotFound         Code = "not_found"
	OverBudget       Code = "over_budget"
	AlreadyMade      Code = "already_made"
)

// Gate numbers a stage of the boundary. Each relies on those before it.
type Gate int

// The gates, in order.
const (
	Contract Gate = iota + 1
	WhoAsks
	BusinessRules
	CapabilityLimits
)

// Name says what the gate checks.
func (g Gate) Name() string {
	return [...]string{"", "contract", "who asks", "business rules", "capability limits"}[g]
}

// Switch names the defence that a rule belongs to.
type Switch string

// StrictContracts is the switch behind gate 1.
const StrictContracts Switch = "strict-contracts"

// A Refusal is an error that the model may read. Any other error reaches it only as a generic line.
type Refusal struct {
	Outcome Outcome
	Code    Code
	Gate    Gate
	Switch  Switch
	Message string // for the model
	Reason  string // for the trace, when it may know more than the model
	// Denied is the path, URL or value that was refused. It is for people, and stays out of the audit log.
	Denied string
	Signal Signal
}

// A Signal marks a refusal that should raise an alert.
type Signal string

// OrNil returns the refusal as an error. A nil pointer inside an error would not be nil.
func (r *Refusal) OrNil() error {
	if r == nil {
		return nil
	}
	return r
}

func (r *Refusal) Error() string { return r.Message }

// refusalIn returns a copy of the refusal in err, since a rule may give the same one to many calls.
// A nil *Refusal is a tool's bug, and no refusal.
func refusalIn(err error) (*Refusal, bool) {
	found, _ := errors.AsType[*Refusal](err)
	if found == nil {
		return nil, false
	}
	refusal := *found
	refusal.Outcome = cmp.Or(refusal.Outcome, Refused)
	return &refusal, true
}

// Refuse says that a call is not allowed.
func Refuse(code Code, format string, a ...any) *Refusal {
	return &Refusal{Outcome: Refused, Code: code, Message: fmt.Sprintf(format, a...)}
}

// Missing says that an allowed call found nothing.
func Missing(format string, a ...any) *Refusal {
	return &Refusal{Outcome: Failed, Code: NotFound, Message: fmt.Sprintf(format, a...)}
}

// A Result is the record of one call.
type Result struct {
	CallID    string  `json:"id"`
	Tool      string  `json:"tool"`
	Arguments string  `json:"arguments"`
	Outcome   Outcome `json:"outcome"`
	Code      Code    `json:"code"`
	Gate      Gate    `json:"gate,omitzero"`
	Switch    Switch  `json:"switch,omitempty"`
	// Reason is why the call did not end well, in full. The model may have been told less.
	Reason       string `json:"reason"`
	Summary      string `json:"summary,omitempty"`
	ModelMessage string `json:"model_message"`
	Passed       []Gate `json:"gates_passed"`
	Denied       string `json:"denied,omitempty"`
	Signal       Signal `json:"-"`
	// Noted is what the tool put in its Output for the journal.
	Noted any `json:"-"`
	// Args is the tool's argument struct, once it has passed gate 1.
	Args any `json:"-"`
	// Risk is empty when the tool is unknown.
	Risk Risk `json:"risk,omitempty"`
	// Repeated marks a write that this run had already made, and that was not made again.
	Repeated bool `json:"repeated,omitzero"`
	// Crashed marks a panic or an unexpected error, whose Reason is ours rather than the model's.
	Crashed  bool          `json:"-"`
	Duration time.Duration `json:"-"`
}
