package runner_test

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

const mark = "… [shortened]"

// returning runs a read that returns the value.
func returning(t *testing.T, value any) runner.Result {
	t.Helper()
	b := newBench()
	b.Tools = []runner.Tool{runner.Read(runner.Spec[struct{}]{Name: "get", Description: "d", Deadline: deadline},
		func(context.Context, struct{}) (runner.Output, error) { return runner.Output{Value: value}, nil })}
	return b.run(t, model.ToolCall{Name: "get", Arguments: "{}"})
}

func TestToolMessages(t *testing.T) {
	const room = runner.MaxResultChars - len(`""`)
	cut := func(letter string, room int) string {
		return strings.Repeat(letter, room-utf8.RuneCountInString(mark)) + mark
	}
	longKey := strings.Repeat("k", 3000)
	for name, c := range map[string]struct {
		value any
		want  string
	}{
		"nothing":             {nil, "null"},
		"keys in order":       {map[string]int{"e": 5, "d": 4, "c": 3, "b": 2, "a": 1, "f": 6, "g": 7, "h": 8, "i": 9}, `{"a":1,"b":2,"c":3,"d":4,"e":5,"f":6,"g":7,"h":8,"i":9}`},
		"invalid UTF-8":       {"a\xff", "\"a\uFFFD\""},
		"just fits":           {strings.Repeat("é", room), `"` + strings.Repeat("é", room) + `"`},
		"one too many":        {strings.Repeat("é", room+1), `"` + cut("é", room) + `"`},
		"only the longest":    {[]string{strings.Repeat("x", 1<<20), "short"}, `["` + cut("x", room-len(`[,"short"]`)) + `","short"]`},
		"no cut without gain": {[]any{strings.Repeat("x", 9000), strings.Repeat("y", 1995), 10}, `["` + cut("x", 1995) + `","` + strings.Repeat("y", 1995) + `",10]`},
		"numbers stay whole":  {slices.Repeat([]int64{math.MaxInt64}, 210), `{"error":"The result is too long to show."}`},
		"keys stay whole":     {map[string]string{longKey: strings.Repeat("x", 9000)}, `{"` + longKey + `":"` + cut("x", room-len(`{"":}`)-3000) + `"}`},
		"no string to cut":    {make([]int, 5000), `{"error":"The result is too long to show."}`},
	} {
		t.Run(name, func(t *testing.T) { wantResult(t, returning(t, c.value), runner.OK, c.want) })
	}
}

func TestAResultThatIsNotJSONIsAFailure(t *testing.T) {
	for _, value := range []any{math.NaN(), make(chan int)} {
		wantResult(t, returning(t, value), runner.Failed, generic)
	}
}

func TestAShortenedResultKeepsItsShapeAndBeginnings(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string {
		piece := rapid.StringOfN(rapid.RuneFrom([]rune("a\"\\\n\x00é😀")), 0, 4, -1).Draw(t, "piece")
		return strings.Repeat(piece, rapid.IntRange(0, 3000).Draw(t, "times"))
	})
	seeded.Check(t, func(rt *rapid.T) {
		texts := rapid.SliceOfN(text, 1, 4).Draw(rt, "texts")
		var got struct{ Texts []string }
		message := returning(t, map[string]any{"texts": texts}).ModelMessage
		if err := json.Unmarshal([]byte(message), &got); err != nil || len(got.Texts) != len(texts) {
			rt.Fatalf("got %d texts: %v", len(got.Texts), err)
		}
		for i, whole := range texts {
			if start, marked := strings.CutSuffix(got.Texts[i], mark); !strings.HasPrefix(whole, start) || marked == (start == whole) {
				rt.Fatalf("text %d became %q", i, got.Texts[i])
			}
		}
	})
}
