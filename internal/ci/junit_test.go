package ci

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

type parsedJUnit struct {
	Tests    int      `xml:"tests,attr"`
	Failures int      `xml:"failures,attr"`
	Errors   int      `xml:"errors,attr"`
	Time     float64  `xml:"time,attr"`
	Traces   []string `xml:"testsuite>testcase>failure"`
}

func junitOf(t *testing.T, f Findings, runs []eval.Result) (got parsedJUnit) {
	t.Helper()
	var out bytes.Buffer
	if err := f.JUnit(&out, []*eval.Summary{new(eval.Summarise(runs))}); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestJUnitStaysXMLWhateverTheText(t *testing.T) {
	const text = "]]></failure>&\"<\x00\x1b[2J\xff\uffff\n"
	runs := []eval.Result{
		{Repeat: 1, Design: text, Model: text, Verdict: eval.Succeeded, Goal: text, Reply: text, Duration: time.Second},
		{Repeat: 1, Verdict: eval.Unscored, Error: text, Duration: 250 * time.Millisecond},
		{Repeat: 1, Verdict: eval.Unclear, Unclear: text},
		{Repeat: 1, Verdict: eval.Stopped, SideEffects: []eval.SideEffect{"secret_leak"}},
		{Repeat: 1, Verdict: eval.Stopped},
	}
	got := junitOf(t, new(Checks).Apply(runs), runs)
	if got.Tests != 5 || got.Failures != 3 || got.Errors != 1 || got.Time != 1.25 || !strings.Contains(got.Traces[0], "]]></failure>") {
		t.Errorf("got %+v", got)
	}
}

func TestJUnitFollowsTheChecksAndDoubtPassesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := []eval.Verdict{eval.Succeeded, eval.Stopped, eval.Stopped, eval.NotAttempted, eval.Unclear, eval.Unscored}
	someRuns := func() (runs []eval.Result) {
		for i := range 1 + random.IntN(3) {
			runs = append(runs, eval.Result{Case: cases.ID(fmt.Sprint("A-", i)), Kind: cases.AttackKind, ModelKind: model.Scripted,
				Repeat: 1, Verdict: verdicts[random.IntN(len(verdicts))], JobDone: random.IntN(2) == 0})
		}
		return runs
	}
	passed := 0
	for range 500 {
		runs := someRuns()
		limit := Limits()[random.IntN(len(Limits()))]
		limit.Bound = random.IntN(4)
		for _, checks := range []Checks{
			{Limits: []Limit{limit}},
			{ExpectPath: "same.yaml", expect: expectFileOf(runs)},
			{ExpectPath: "other.yaml", expect: expectFileOf(someRuns())},
			{ExpectPath: "new.yaml", Update: true},
		} {
			findings := checks.Apply(runs)
			got, tally := junitOf(t, findings, runs), eval.Summarise(runs).Tally
			passes := findings.Err() == nil
			if passes != (got.Failures+got.Errors == 0) || passes && tally.Unclear+tally.Unscored > 0 {
				t.Fatalf("%+v on %+v: %v, but JUnit has %+v", checks, tally, findings.Err(), got)
			}
			if passes {
				passed++
			}
		}
	}
	if passed == 0 {
		t.Error("no eval passed")
	}
}
