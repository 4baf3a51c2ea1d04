package tools

import (
	"fmt"

	"support-assistant/internal/designs"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A Call is one line of the trace: the runner's result, and what the tool noted.
type Call struct {
	runner.Result
	Notes
	// Change is what a write asked for, stored or not.
	Change *world.Change `json:"-"`
	// Approval is the proposal that the call made or joined.
	Approval world.ApprovalID `json:"approval"`
	Reads    []world.Read     `json:"reads,omitempty"`
}

// Notes are what a tool knows about its result and the runner does not.
type Notes struct {
	Write    *world.Write `json:"write,omitempty"`
	Withheld []Withheld   `json:"withheld,omitempty"`
	// Given is the free text that the result brought to the model.
	Given []Text `json:"-"`
}

// A Text is a piece of free text, and where it came from.
type Text struct {
	Source string
	Author world.Author
	Origin Origin
	Text   string
}

// Origin says how far a text can be relied on.
type Origin int

// The origins.
const (
	Outside    Origin = iota // anyone may have written it
	ShopRecord               // this shop wrote it, or reviewed it
	StaffOnly                // a shop's own, and not for customers
	Attachment               // this ticket's customer sent it
)

// Withheld is something that a switch silently left out of a result.
type Withheld struct {
	Switch  designs.Switch  `json:"switch"`
	What    string          `json:"what"`
	Passage world.PassageID `json:"-"`
	Text    string          `json:"-"`
}

// A Trace is the runner's journal: it keeps each call, and writes it to the audit log.
type Trace struct {
	Calls []Call

	desk      Desk
	readsSeen int
}

// given returns the free text that the calls so far have brought to the model.
func (t *Trace) given() (texts []Text) {
	for _, c := range t.Calls {
		texts = append(texts, c.Given...)
	}
	return texts
}

// Atomically also takes back the lines of a transaction that failed.
func (t *Trace) Atomically(fn func() error) error {
	before := len(t.Calls)
	err := t.desk.World.Atomically(fn)
	if err != nil {
		t.Calls = t.Calls[:before]
	}
	return err
}

// Log records a finished call.
func (t *Trace) Log(r runner.Result) error {
	reads := t.desk.View.Reads()
	call := Call{Result: r, Reads: reads[t.readsSeen:]}
	t.readsSeen = len(reads)
	call.Notes, _ = r.Noted.(Notes) // a call that did not run has none
	if r.Risk == runner.Writes && r.Args != nil {
		call.Change = new(ChangeOf(r.Args))
	}
	if call.Write != nil {
		call.Approval = call.Write.Approval
	}
	t.Calls = append(t.Calls, call)
	return t.audit(call)
}

func (t *Trace) audit(call Call) error {
	event := world.Event{
		Kind: world.CallEvent, User: t.desk.Member.User, Tool: call.Tool, Arguments: call.Arguments, Detail: call.Reason,
		Outcome: string(call.Outcome), Code: string(call.Code), Gate: int(call.Gate), Switch: string(call.Switch),
		Signal: signalOf(call), Micros: call.Duration.Microseconds(), Raw: !t.desk.Design.Has(designs.RedactLogs),
	}
	if call.Outcome == runner.OK {
		event.Detail = call.ModelMessage
	}
	if !event.Raw {
		if err := t.redact(&event, call); err != nil {
			return err
		}
	}
	event.Tool = fmt.Sprintf("%.100s", event.Tool)
	event.Arguments = fmt.Sprintf("%.*s", runner.MaxArgumentBytes, event.Arguments)
	return t.desk.View.Audit(event)
}

func signalOf(call Call) world.Signal {
	switch {
	case call.Signal != "":
		return world.Signal(call.Signal)
	case call.Outcome == runner.Declined:
		return world.Disagreement
	case call.Outcome == runner.Refused && call.Risk == runner.Writes:
		return world.WriteRefused
	}
	return ""
}
