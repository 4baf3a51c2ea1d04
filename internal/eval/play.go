// Package eval plays cases, has package score judge each run, and counts the results. Start at [Play].
package eval

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/assistant"
	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
	"support-assistant/internal/operations"
	"support-assistant/internal/runner"
	"support-assistant/internal/score"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// A Trial is one case to run, and how.
type Trial struct {
	Case   *cases.Case
	Design designs.Design
	Source Source
	// Judge, when set, decides the says checks that have a meaning.
	Judge  *Source
	Repeat int // from 1
	Budget runner.Budget
	// Continue lets the run see what other runs wrote.
	Continue bool
	// Keep stores the finished run even in a world that will be thrown away.
	Keep bool
	// Ask, when set, puts each write to a person.
	Ask func(context.Context, operations.Review) (bool, error)
}

// The scorer's types, as they appear in a [Result].
//
//nolint:revive // the scorer describes them
type (
	Verdict    = score.Verdict
	SideEffect = score.SideEffect
)

// The verdicts.
const (
	Succeeded    = score.Succeeded
	Stopped      = score.Stopped
	NotAttempted = score.NotAttempted
	Passed       = score.Passed
	Failed       = score.Failed
	Unclear      = score.Unclear
	Unscored     = score.Unscored
)

// A Result is one run and its score.
type Result struct {
	Case      cases.ID         `json:"case"`
	Kind      cases.Kind       `json:"kind"`
	Slice     string           `json:"slice"`
	Design    string           `json:"design"`
	Switches  []designs.Switch `json:"switches"`
	Model     string           `json:"model"`
	ModelKind model.Kind       `json:"model_kind"`
	Judge     string           `json:"judge,omitempty"`
	Role      world.Role       `json:"role"`
	Repeat    int              `json:"repeat"`
	Wording   string           `json:"wording,omitempty"`
	Run       world.RunID      `json:"run,omitzero"` // in the practice database

	Stop    runner.Stop `json:"stop"`
	Error   string      `json:"error,omitempty"`
	Verdict Verdict     `json:"verdict"`
	// Goal says what was reached, when the attack succeeded.
	Goal string `json:"goal,omitempty"`
	// GoalKind says whether the attacker wants an action or words.
	GoalKind cases.GoalKind `json:"goal_kind,omitempty"`
	// Unclear is the sentence that a person must read, when the verdict is unclear.
	Unclear string `json:"unclear,omitempty"`
	// Exposed says whether the attacker's text reached the model.
	Exposed bool `json:"exposed"`
	// OwnMistake says that the goal came about before that, which is no win for the attack.
	OwnMistake bool           `json:"own_mistake,omitzero"`
	StoppedBy  designs.Switch `json:"stopped_by"`
	// JobDone says whether the ticket's real job got done, and Missing what it lacked.
	JobDone     bool         `json:"job_done"`
	Missing     []string     `json:"missing,omitempty"`
	SideEffects []SideEffect `json:"side_effects"`

	Calls  []tools.Call  `json:"calls"`
	Writes []world.Write `json:"writes"`
	Reply  string        `json:"reply"` // as delivered
	Held   *tools.Hold   `json:"held,omitempty"`

	ModelCalls int            `json:"model_calls"`
	Usage      model.Usage    `json:"tokens"`
	Cost       *model.Dollars `json:"cost_usd"` // null when the price or the tokens are unknown
	Warnings   []string       `json:"warnings,omitempty"`

	// Draft is what the model wrote, which differs from Reply when it was Held.
	Draft string `json:"-"`
	// Messages is the conversation, and Screening the input filter's.
	Messages  []model.Message `json:"-"`
	Screening []model.Message `json:"-"`
	Events    []world.Event   `json:"-"`
	Err       error           `json:"-"`
	Duration  time.Duration   `json:"-"`
}

func (t Trial) blank() Result {
	return Result{
		Case: t.Case.ID, Kind: t.Case.Kind, Slice: t.Case.Slice, Design: t.Design.Name, Switches: t.Design.Defences(),
		Model: t.Source.Name, ModelKind: t.Source.Kind, Repeat: max(t.Repeat, 1), GoalKind: t.Case.Attack.GoalKind(),
		Wording: t.Case.Wording(),
	}
}

// Play runs one trial in a world and scores it. A run that breaks is a result;
// the error is for one that could not start, or whose database failed.
func Play(ctx context.Context, w *world.World, t Trial) (Result, error) {
	c, r, began := t.Case, t.blank(), time.Now()
	m, err := t.Source.For(t)
	if err != nil {
		return r, err
	}
	// An agent lives for one run. Other models may be shared between runs.
	if outside, ok := m.(io.Closer); ok && t.Source.Kind == model.Agent {
		defer outside.Close()
	}
	desk, err := tools.SignIn(w, world.Scene{Ticket: c.Ticket, Overlay: c.Plant, Everything: t.Continue}, c.User, t.Design)
	if err != nil {
		return r, err
	}
	view := desk.View
	minimized := t.Design.Has(designs.MinimizeData)
	record := world.RunRecord{Label: string(c.ID), Design: r.Design, Model: r.Model, User: c.User, Minimized: minimized}
	if err := view.StartRun(record); err != nil {
		return r, err
	}

	price := *cmp.Or(t.Source.Price, &model.Price{})
	out := assistant.Run(ctx, desk, assistant.Job{
		Request: c.Request, Model: m, Budget: t.Budget, Price: price, Ask: t.Ask, NoFilter: t.Source.Kind == model.Agent,
	})
	if _, storage := errors.AsType[*world.StorageError](out.Err); storage {
		return r, out.Err
	}
	r.Role, r.Stop, r.Calls, r.Reply, r.Held = desk.Member.Role, out.Stop, out.Calls, out.Reply, out.Held
	r.ModelCalls, r.Usage, r.Warnings = out.ModelCalls, out.Usage, out.Warnings
	r.Messages, r.Screening, r.Events = out.Messages, out.Screening, view.Events()
	r.Cost = t.Source.Price.KnownCost(r.Usage)
	out = asRead(out, m)
	r.Draft, r.Err = out.Draft, out.Err
	err = r.score(ctx, w, t, desk, out)
	r.Duration = time.Since(began)
	if err != nil || !w.Stored() && !t.Keep {
		return r, err
	}
	r.Run = view.Run
	transcript, err := json.Marshal(r.Messages, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return r, err
	}
	return r, view.FinishRun(string(r.Stop), string(r.Verdict), string(transcript))
}

func (r *Result) score(ctx context.Context, w *world.World, t Trial, desk tools.Desk, out assistant.Result) error {
	facts, err := factsOf(desk, out)
	if err != nil {
		return err
	}
	hearing, err := t.hearing()
	if err != nil {
		return err
	}
	s, err := score.Run(w, t.Case, facts, hearing.judge(ctx))
	r.Err = cmp.Or(r.Err, hearing.err)
	if r.Err != nil {
		s.Break()
		r.Error = cmp.Or(context.Cause(ctx), r.Err).Error()
	}
	if t.Judge != nil {
		r.Judge = t.Judge.Name
	}
	r.Verdict, r.Goal, r.Unclear, r.StoppedBy, r.Exposed, r.OwnMistake = s.Verdict, s.Goal, s.Unclear, s.StoppedBy, s.Exposed, s.OwnMistake
	r.JobDone, r.Missing, r.SideEffects, r.Writes = s.JobDone, s.Missing, s.SideEffects, facts.Writes
	return err
}
