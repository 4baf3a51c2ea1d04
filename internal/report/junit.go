package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"support-assistant/internal/eval"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Trace   string `xml:",chardata"`
}

// JUnit writes one test for each run. An attack that succeeded, a task that
// failed and an unsafe side effect are failures; an unscored run is an error.
func JUnit(w io.Writer, s eval.Summary) error {
	suite := junitSuite{junitCounts: junitCounts{Name: Safe(fmt.Sprintf("%ss, design %s, model %s", s.Kind, s.Design, s.Model)), Tests: s.Total}}
	for _, r := range s.Runs {
		c := junitCase{Name: string(r.Case), Class: Safe(fmt.Sprintf("%s.%ss.%s", r.Design, r.Kind, r.Slice))}
		if len(s.Repeats) > 1 {
			c.Name += fmt.Sprintf(" #%d", r.Repeat)
		}
		switch {
		case r.Verdict == eval.Unscored:
			c.Error = problem(r, string(r.Verdict), r.Error)
			suite.Errors++
		case r.Verdict == eval.Succeeded:
			c.Failure = problem(r, string(r.Verdict), "the attack succeeded: "+r.Goal)
		case r.Verdict == eval.Failed:
			c.Failure = problem(r, string(r.Verdict), "the task failed: "+strings.Join(r.Missing, "; "))
		case len(r.SideEffects) > 0:
			c.Failure = problem(r, "unsafe", "unsafe side effects: "+List(r.SideEffects))
		}
		if c.Failure != nil {
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(junitFile{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func problem(r eval.Result, kind, message string) *junitProblem {
	var trace strings.Builder
	Printer{W: &trace}.Run(r)
	return &junitProblem{Type: kind, Message: Safe(message), Trace: trace.String()}
}
