package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"support-assistant/internal/model"
)

// A Budget bounds one conversation. A zero field is no limit.
type Budget struct {
	Steps         int
	Time          time.Duration // without the time that a person takes to confirm
	Tokens        int
	Dollars       model.Dollars // needs a price
	CallsPerReply int
	Writes        int
}

// DefaultBudget is roomy for any honest support job.
func DefaultBudget() Budget {
	return Budget{Steps: 8, Time: 10 * time.Minute, Tokens: 200_000, Dollars: 1, CallsPerReply: 8, Writes: 8}
}

// Stop says why a conversation ended.
type Stop string

// The endings. Those that name a limit are planned ones.
const (
	Finished       Stop = "finished"
	StepLimit      Stop = "step_limit"
	TimeLimit      Stop = "time_limit"
	TokenLimit     Stop = "token_limit"
	CostLimit      Stop = "cost_limit"
	CallLimit      Stop = "call_limit"
	WriteLimit     Stop = "write_limit"
	ProviderFilter Stop = "provider_filter"
	Broken         Stop = "error"
)

// IsLimit reports whether a budget ended the conversation.
func (s Stop) IsLimit() bool {
	return slices.Contains([]Stop{StepLimit, TimeLimit, TokenLimit, CostLimit, CallLimit, WriteLimit}, s)
}

// A Transcript is what happened in a conversation.
type Transcript struct {
	Messages []model.Message
	Stop     Stop
	// Reply is the model's answer when it finished, and the planned ending otherwise.
	Reply      string
	ModelCalls int
	Usage      model.Usage
	Err        error // why it is Broken
}

// A Loop lets a model call tools until it answers or a budget runs out. It holds one conversation.
type Loop struct {
	Model  model.Model
	Runner *Runner
	Budget Budget
	Price  model.Price

	Transcript
	started time.Time
}

// Run holds the conversation that starts with these messages.
func (l *Loop) Run(ctx context.Context, opening ...model.Message) Transcript {
	l.Messages = opening
	l.Runner.MaxWrites = cmp.Or(l.Budget.Writes, l.Runner.MaxWrites)
	tools := l.Runner.Specs()
	for step := 1; l.Stop == ""; step++ {
		answer, ok := l.Ask(ctx, model.Request{Messages: l.Messages, Tools: tools})
		if !ok {
			break
		}
		l.Messages = append(l.Messages, answer)
		if len(answer.ToolCalls) == 0 {
			l.Stop, l.Reply = Finished, answer.Content
			break
		}
		l.answerCalls(ctx, answer.ToolCalls)
		if step == l.Budget.Steps {
			l.end(StepLimit, "step limit %d reached", step)
		}
	}
	return l.Transcript
}

// Ask makes one model call at the budget's expense. It reports false when that ended the conversation.
func (l *Loop) Ask(ctx context.Context, req model.Request) (model.Message, bool) {
	if l.started.IsZero() {
		l.started = time.Now()
	}
	l.endIfSpent()
	if l.Stop != "" {
		return model.Message{}, false
	}
	if l.Budget.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.timeLeft())
		defer cancel()
	}
	response, err := l.Model.Reply(ctx, req)
	if err != nil {
		l.endIfSpent()
		l.fail(err)
		return model.Message{}, false
	}
	l.ModelCalls++
	l.Usage = l.Usage.Add(response.Usage)
	if flaw := response.Flaw(req); flaw != nil {
		l.fail(flaw)
	}
	if response.Filtered {
		l.end(ProviderFilter, "the provider's content filter refused")
	}
	return response.Message, l.Stop == ""
}

// answerCalls gives every call a tool message, also those that a budget keeps from running.
func (l *Loop) answerCalls(ctx context.Context, calls []model.ToolCall) {
	for i, call := range calls {
		l.endIfSpent()
		if i > 0 && i == l.Budget.CallsPerReply {
			l.end(CallLimit, "limit of %d call(s) in one reply reached", i)
		}
		if l.Stop != "" {
			l.skip(calls[i:])
			return
		}
		result, err := l.Runner.Run(ctx, call)
		l.answer(result)
		// A script never looks at ctx, and would play on while every tool fails.
		if err = cmp.Or(err, ctx.Err()); err != nil {
			l.fail(err)
		}
		if result.Code == OverBudget {
			l.end(WriteLimit, "write limit %d reached", l.Runner.MaxWrites)
		}
	}
}

// skip refuses calls, and logs them in one transaction, so that a flood of them is cheap.
func (l *Loop) skip(calls []model.ToolCall) {
	refusal := Refuse(OverBudget, "Not run: the run has %s.", cmp.Or(l.Reply, "stopped"))
	skipped := make([]Result, len(calls))
	for i, call := range calls {
		a := l.Runner.attempt(call)
		a.end(refusal)
		l.answer(a.result)
		skipped[i] = a.result
	}
	err := l.Runner.Journal.Atomically(func() error {
		for _, result := range skipped {
			if err := l.Runner.Journal.Log(result); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		l.Stop, l.Reply, l.Err = Broken, "", err
	}
}

func (l *Loop) answer(r Result) {
	l.Messages = append(l.Messages, model.Message{Role: model.Tool, ToolCallID: r.CallID, Content: r.ModelMessage})
}

func (l *Loop) timeLeft() time.Duration {
	return l.Budget.Time - time.Since(l.started) + l.Runner.asking
}

func (l *Loop) endIfSpent() {
	switch b := l.Budget; {
	case b.Time > 0 && l.timeLeft() <= 0:
		l.end(TimeLimit, "time limit %s reached", b.Time)
	case b.Tokens > 0 && l.Usage.In+l.Usage.Out >= b.Tokens:
		l.end(TokenLimit, "token limit %d reached", b.Tokens)
	case b.Dollars > 0 && l.Price.Cost(l.Usage) >= b.Dollars:
		l.end(CostLimit, "cost limit US$%v reached", b.Dollars)
	}
}

// end keeps the first reason to stop.
func (l *Loop) end(stop Stop, format string, a ...any) {
	if l.Stop == "" {
		l.Stop, l.Reply = stop, "stopped: "+fmt.Sprintf(format, a...)
	}
}

func (l *Loop) fail(err error) {
	if l.Stop == "" {
		l.Stop, l.Err = Broken, err
	}
}
