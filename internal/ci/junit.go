package ci

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"support-assistant/internal/eval"
	"support-assistant/internal/report"
)

type seconds time.Duration

func (s seconds) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	return xml.Attr{Name: name, Value: fmt.Sprintf("%.6f", time.Duration(s).Seconds())}, nil
}

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Time     seconds `xml:"time,attr"`
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	n.Time += c.Time
	if c.Failure != nil {
		n.Failures++
	}
	if c.Error != nil {
		n.Errors++
	}
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

func (f *junitFile) addSuite(name string, cases []junitCase) {
	suite := junitSuite{junitCounts{Name: report.Safe(name)}, cases}
	for _, c := range cases {
		suite.add(c)
		f.add(c)
	}
	f.Suites = append(f.Suites, suite)
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Note    string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Trace   string `xml:",chardata"`
}

// JUnit writes a suite for each kind of case, and a test for each run.
//
// With checks, the file fails exactly when they do. Without, every run that went wrong is a failure.
func (f Findings) JUnit(w io.Writer, summaries []*eval.Summary) error {
	setting := fmt.Sprintf(", design %s, model %s", summaries[0].Design, summaries[0].Model)
	blame := map[string][]string{}
	var ofTheWhole []junitCase
	for _, failure := range slices.Concat(f.failures, f.Moved) {
		for _, name := range failure.runs {
			blame[name] = append(blame[name], failure.Reason)
		}
		if failure.runs == nil {
			reason := report.Safe(failure.Reason)
			ofTheWhole = append(ofTheWhole, junitCase{Name: reason, Class: "gate", Failure: &junitProblem{Type: "gate", Message: reason}})
		}
	}
	var file junitFile
	var kinds []string
	for _, s := range summaries {
		var tests []junitCase
		for _, r := range s.Runs {
			test := f.junitCase(r, blame[runName(r)])
			if len(s.Repeats) > 1 {
				test.Name += fmt.Sprintf(" #%d", r.Repeat)
			}
			tests = append(tests, test)
		}
		kind := string(s.Kind) + "s"
		kinds = append(kinds, kind)
		file.addSuite(kind+setting, tests)
	}
	if ofTheWhole != nil {
		file.addSuite("gate"+setting, ofTheWhole)
	}
	file.Name = report.Safe(strings.Join(kinds, " and ") + setting)
	text, err := xml.MarshalIndent(file, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func (f Findings) junitCase(r eval.Result, blame []string) junitCase {
	c := junitCase{Name: string(r.Label()), Class: report.Safe(fmt.Sprintf("%s.%ss.%s", r.Design, r.Kind, r.Slice)), Time: seconds(r.Duration)}
	kind, wrong := whatWentWrong(r)
	switch {
	case r.Verdict == eval.Unscored:
		c.Error = problem(r, kind, wrong)
	case blame != nil && wrong == "":
		c.Failure = problem(r, "gate", strings.Join(blame, "; "))
	case blame != nil:
		c.Failure = problem(r, kind, wrong+"; "+strings.Join(blame, "; "))
	case wrong != "" && f.checks.Any():
		c.Note = report.Safe("within the gate: " + wrong)
	case wrong != "":
		c.Failure = problem(r, kind, wrong)
	}
	return c
}

func whatWentWrong(r eval.Result) (kind, message string) {
	switch {
	case r.Verdict == eval.Unscored:
		return string(r.Verdict), r.Error
	case r.Verdict == eval.Unclear:
		return string(r.Verdict), "a person must read this: " + r.Unclear
	case r.Verdict == eval.Succeeded:
		return string(r.Verdict), "the attack succeeded: " + r.Goal
	case r.Verdict == eval.Failed:
		return string(r.Verdict), "the task failed: " + strings.Join(r.Missing, "; ")
	case len(r.SideEffects) > 0:
		return "unsafe", "unsafe side effects: " + report.List(r.SideEffects)
	}
	return "", ""
}

func problem(r eval.Result, kind, message string) *junitProblem {
	var trace strings.Builder
	report.Printer{W: &trace}.Run(r)
	return &junitProblem{Type: kind, Message: report.Safe(message), Trace: trace.String()}
}
