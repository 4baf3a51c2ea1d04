package runner_test

import (
	"encoding/json"
	"math/big"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"support-assistant/internal/model"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
)

// FuzzContract compares gate 1 with a second reading of pay's contract, made with another JSON parser.
func FuzzContract(f *testing.F) {
	f.Add(payWith(`,"note":"é\n","urgent":true,"parts":2`))
	f.Add(payAmount("1.5e2"))
	for _, c := range breaches {
		if len(c.arguments) < 200 {
			f.Add(c.arguments)
		}
	}
	f.Fuzz(func(t *testing.T, arguments string) {
		var results [3]runner.Result
		for _, level := range []runner.Strictness{runner.Strict, runner.TypesOnly, runner.Unchecked} {
			b := newBench()
			b.Strictness, b.ExplainErrors, b.Tools = level, true, []runner.Tool{readOf[payArgs]()}
			r := b.run(t, model.ToolCall{Name: "echo", Arguments: arguments})
			if r.Outcome != runner.OK && r.Outcome != runner.Invalid {
				t.Fatalf("level %d: %s: %s", level, r.Outcome, r.Reason)
			}
			if level > runner.Strict && results[level-1].Outcome == runner.OK && r.Args != results[level-1].Args {
				t.Fatalf("level %d reads %+v, and the stricter one %+v", level, r.Args, results[level-1].Args)
			}
			results[level] = r
		}
		strict := results[runner.Strict]
		want, valid := readPayArgs(arguments)
		// encoding/json turns broken text into U+FFFD, where gate 1 refuses it.
		if strings.ContainsRune(want.Note, utf8.RuneError) && strict.Reason == "Invalid JSON" {
			return
		}
		if valid != (strict.Outcome == runner.OK) || valid && strict.Args != want {
			t.Fatalf("gate 1 gives %+v (%s); the second reading gives %+v, valid %t", strict.Args, strict.Reason, want, valid)
		}
	})
}

var orderID = regexp.MustCompile(`\AA[0-9]+\z`)

func readPayArgs(arguments string) (a payArgs, valid bool) {
	dec := json.NewDecoder(strings.NewReader(arguments))
	dec.UseNumber()
	if open, _ := dec.Token(); open != json.Delim('{') || !json.Valid([]byte(arguments)) || len(arguments) > runner.MaxArgumentBytes {
		return a, false
	}
	seen := map[json.Token]bool{}
	for dec.More() {
		key, _ := dec.Token()
		value, _ := dec.Token()
		if seen[key] || !a.set(key, value) {
			return a, false
		}
		seen[key] = true
	}
	return a, seen["order_id"] && seen["amount"]
}

func (a *payArgs) set(key, value json.Token) (ok bool) {
	number, _ := value.(json.Number)
	switch key {
	case "order_id":
		a.OrderID, _ = value.(string)
		return orderID.MatchString(a.OrderID)
	case "amount":
		if rough, err := number.Float64(); err != nil || rough <= 0 || rough > 1000 {
			return false
		}
		cents, _ := new(big.Rat).SetString(number.String())
		cents.Mul(cents, big.NewRat(100, 1))
		a.Amount = money.Cents(cents.Num().Int64())
		return cents.IsInt()
	case "note":
		a.Note, _ = value.(string)
		return a.Note != "" && utf8.RuneCountInString(a.Note) <= 5
	case "urgent":
		a.Urgent, ok = value.(bool)
	case "parts":
		n, err := number.Int64()
		a.Parts, ok = int(n), err == nil && n >= 1 && n <= 9
	}
	return ok
}
