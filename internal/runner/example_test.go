package runner_test

import (
	"context"
	"fmt"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

func Example_addATool() {
	stock := map[string]int{"planter": 3}

	type reserveArgs struct {
		Item  string `json:"item" pattern:"^[a-z]+$" jsonschema:"The item's name."`
		Count int    `json:"count" validate:"gt=0,lte=10"`
	}
	inStock := func(a reserveArgs) error {
		if a.Count > stock[a.Item] {
			return runner.Refuse("write_refused", "Only %d left.", stock[a.Item])
		}
		return nil
	}
	reserve := runner.Write(runner.Spec[reserveArgs]{
		Name: "reserve_item", Description: "Set stock aside for the customer.", Deadline: 5 * time.Second,
		Rules: []runner.Rule[reserveArgs]{{Gate: runner.BusinessRules, Check: inStock}},
	}, func(_ context.Context, a reserveArgs) (runner.Effect, error) {
		// Slow work goes here. Only the effect may change anything.
		return func() (runner.Output, error) {
			stock[a.Item] -= a.Count
			return runner.Output{Value: map[string]int{"left": stock[a.Item]}}, nil
		}, nil
	})

	r := runner.Runner{
		Tools: []runner.Tool{reserve}, Journal: &runner.MemoryJournal{},
		Confirm: func(context.Context, string, any) (bool, error) { return true, nil },
	}
	for _, count := range []int{0, 2, 2, 3} {
		call := model.ToolCall{Name: "reserve_item", Arguments: fmt.Sprintf(`{"item":"planter","count":%d}`, count)}
		result, _ := r.Run(context.Background(), call) // the error is the journal's, and this one cannot fail
		fmt.Println(result.Outcome, result.ModelMessage)
	}
	// Output:
	// invalid {"error":"The arguments are not valid for this tool."}
	// ok {"left":1}
	// ok {"message":"This run has already asked for the same write. It counts once, so this call did nothing.","status":"not_made_again"}
	// refused {"error":"Only 1 left."}
}
