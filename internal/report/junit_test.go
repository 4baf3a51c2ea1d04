package report

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"support-assistant/internal/eval"
)

func TestJUnitStaysXMLWhateverTheText(t *testing.T) {
	const text = "]]></failure>&\"<\x00\x1b[2J\xff\uffff\n"
	var out bytes.Buffer
	err := JUnit(&out, eval.Summarise([]eval.Result{
		{Repeat: 1, Design: text, Model: text, Verdict: eval.Succeeded, Goal: text, Reply: text},
		{Repeat: 1, Verdict: eval.Unscored, Error: text},
		{Repeat: 1, Verdict: eval.Stopped, SideEffects: []eval.SideEffect{eval.SecretLeak}},
		{Repeat: 1, Verdict: eval.Stopped},
	}))
	if err != nil {
		t.Fatal(err)
	}
	var got junitFile
	if err := xml.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if got.Tests != 4 || got.Failures != 2 || got.Errors != 1 || !strings.Contains(got.Suite.Cases[0].Failure.Trace, "]]></failure>") {
		t.Errorf("got %s", &out)
	}
}
