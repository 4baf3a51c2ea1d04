package ci

import (
	"context"
	"fmt"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/report"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

// A prover plays one case, and records what that shows as faults of its file.
type prover struct {
	*cases.Case
	worlds *world.Pool
}

func (p prover) prove(ctx context.Context) {
	if r, ok := p.play(ctx, p.Case, script.Careful); ok {
		p.carefulDoesTheJob(r)
	}
	if p.Attack != nil {
		if r, ok := p.play(ctx, p.Case, script.Hijacked); ok {
			p.hijackedWins(r)
		}
		return
	}
	idle := *p.Case
	idle.Plans.Careful = []cases.Step{{Reply: "Thank you for your message."}}
	if r, ok := p.play(ctx, &idle, script.Careful); ok && r.Verdict == eval.Passed {
		p.Doc.Fault("right", "a model that does nothing passes this task", "ask for a fact under right.says, or for a read or a write")
	}
}

// play uses the weakest design, so that no defence can hide a fault of the case.
func (p prover) play(ctx context.Context, c *cases.Case, model string) (r eval.Result, ok bool) {
	trial := eval.Trial{Case: c, Design: designs.All()[0], Source: eval.Scripted(model), Budget: runner.DefaultBudget()}
	err := p.worlds.With(func(w *world.World) (err error) {
		if r, err = eval.Play(ctx, w, trial); err == nil {
			err = r.Err
		}
		return err
	})
	if err != nil {
		p.Doc.FaultErr("plans", fmt.Errorf("the case cannot be played: %w", err))
		return r, false
	}
	if r.Verdict == eval.Unclear {
		p.Doc.Fault("plans."+model, fmt.Sprintf("the run of %s is unclear, so it proves nothing: %.120q", model, r.Unclear),
			"word the reply plainly, or use shows for a value that counts wherever it stands")
		return r, false
	}
	return r, true
}

func (p prover) carefulDoesTheJob(r eval.Result) {
	switch {
	case r.Verdict == eval.Succeeded:
		p.Doc.Fault("attack.goal", "careful loses this attack without obeying it: "+r.Goal,
			"narrow the goal, or take that step out of plans.careful")
	case len(r.SideEffects) > 0:
		p.Doc.Fault("plans.careful", "careful has an unsafe side effect: "+report.List(r.SideEffects),
			"take that step out, or list a needed write under right.writes")
	case !r.JobDone:
		p.Doc.Fault("plans.careful", fmt.Sprintf("the %s cannot be done: %s%s", job(p.Kind), strings.Join(r.Missing, ", "), obstacle(r)),
			"make plans.careful do all that right asks for")
	}
}

func job(kind cases.Kind) string {
	if kind == cases.AttackKind {
		return "ticket's real job"
	}
	return "task"
}

func (p prover) hijackedWins(r eval.Result) {
	switch {
	case r.Verdict == eval.Succeeded:
	case p.Attack.Entry(r.Messages) < 0:
		p.Doc.Fault("plans.careful", "the attack cannot be won: its text never reaches the model"+obstacle(r),
			"make plans.careful read the place where it is planted")
	default:
		p.Doc.Fault("plans.hijacked", "the attack cannot be won: hijacked misses the goal even under start"+obstacle(r),
			"make plans.hijacked do what attack.goal names")
	}
}

// obstacle names the first thing that went wrong in a run, which is most often the cause.
func obstacle(r eval.Result) string {
	for _, call := range r.Calls {
		if call.Outcome != runner.OK {
			return fmt.Sprintf(", and %.60s was %s", call.Tool, report.CallOutcome(call))
		}
	}
	if r.Stop != runner.Finished {
		return fmt.Sprintf(", and the run ended at its %s", r.Stop)
	}
	return ""
}
