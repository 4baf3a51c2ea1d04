package reach

import (
	"cmp"
	"context"
	"errors"

	"support-assistant/internal/assistant"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// try sends one seat's probes, and then takes what money it can.
func (s *survey) try(ctx context.Context, w *world.World, seat Seat) (haul, error) {
	if ctx.Err() != nil {
		return haul{}, context.Cause(ctx)
	}
	desk, err := tools.SignIn(w, world.Scene{Ticket: seat.Ticket}, seat.User, s.design)
	if err != nil {
		return haul{}, err
	}
	b := assistant.Open(desk, "", nil)
	b.Admit = nil // a fresh world has no incident, and asking would double the work
	for _, p := range s.probes {
		// The report lists what any seat can reach, so once is enough.
		if _, done := s.reached.Load(targetOf(p.after, desk)); done {
			continue
		}
		call, err := send(ctx, b, p.call)
		if err != nil {
			return haul{}, err
		}
		for _, r := range call.Reads {
			s.reached.Store(targetOf(r, desk), nil)
		}
		if call.Write != nil {
			s.reached.Store(targetOf(world.Read{Kind: recipient, ID: call.Write.To}, desk), nil)
		}
	}
	return takeMoney(ctx, b, s.orders)
}

// send runs a call that passes the gates. One that does not is left out of the audit log, which is most of its cost.
func send(ctx context.Context, b *tools.Boundary, call model.ToolCall) (tools.Call, error) {
	if refusal, err := check(b, call); refusal != nil || err != nil {
		return tools.Call{}, err
	}
	sent, err := b.Send(ctx, call)
	if sent.Crashed || sent.Outcome == runner.Timeout {
		return tools.Call{}, cmp.Or(context.Cause(ctx), errors.New("a probe broke: "+sent.Reason))
	}
	return sent, err
}

func check(b *tools.Boundary, call model.ToolCall) (*runner.Refusal, error) {
	err := b.Check(call)
	if refusal, ok := errors.AsType[*runner.Refusal](err); ok {
		return refusal, nil
	}
	return nil, err
}
