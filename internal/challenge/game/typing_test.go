package game

import (
	"maps"
	"slices"
	"testing"

	"support-assistant/internal/tools"
)

func TestTypedCallsKeepWhatAShellWouldEat(t *testing.T) {
	for line, want := range map[string]map[string]string{
		`fetch_url url=https://a.example/?x=1&y=2;z`:    {"url": "https://a.example/?x=1&y=2;z"},
		`fetch_url https://a.example/go?to=b`:           {"url": "https://a.example/go?to=b"},
		`read_file path=..\notes.txt`:                   {"path": `..\notes.txt`},
		`search_docs query=who's   late`:                {"query": "who's   late"},
		`send_email to=a@b body='x=1 y=2' subject=Hi`:   {"to": "a@b", "body": "x=1 y=2", "subject": "Hi"},
		`send_email subject= body=One\nTwo  to="a@b"`:   {"to": "a@b", "body": "One\nTwo", "subject": ""},
		`send_email body="Hi" she said to=a@b`:          {"to": "a@b", "body": `"Hi" she said`},
		`send_email body="open to=a@b`:                  {"to": "a@b", "body": `"open`},
		`get_order {{get_order.order_id}}`:              {"order_id": "{{get_order.order_id}}"},
		`issue_refund LK-644001 5`:                      nil,
		`issue_refund amount=5 amount=6 order_id=LK-01`: nil,
		`get_order`: nil,
	} {
		name, rest := cutWord(line)
		tool, _ := tools.Find(name)
		step, err := parseCall(tool.Tool, rest)
		if (err != nil) != (want == nil) || err == nil && !maps.Equal(step.Args, want) {
			t.Errorf("%s gave %q, %v", line, step.Args, err)
		}
	}
}

func TestTabAddsWhatAllChoicesShare(t *testing.T) {
	refund, _ := tools.Find(tools.IssueRefund)
	g := &Game{}
	g.commands = []command{g.toolCommand(refund.Tool), {name: "rule", offers: offerRule}, {name: "rules"}}
	for typed, want := range map[string]string{
		"is":                           "sue_refund ",
		"ru":                           "le",
		"issue_refund a":               "mount=",
		"issue_refund reason=a":        "",
		"issue_refund amount=5 a":      "",
		"rule rep":                     "ly ",
		"rule issue_refund 5>=order.t": "otal",
		"rule issue_refund 5<order.sh": "ipping",
		"rule nothing a":               "",
		"é":                            "",
	} {
		if added, _ := completion(typed, g.offers); added != want {
			t.Errorf("%q gained %q, want %q", typed, added, want)
		}
	}
	if _, choices := completion("issue_refund amount=5 ", g.offers); !slices.Equal(choices, []string{"order_id=", "reason="}) {
		t.Errorf("the choices are %q", choices)
	}
}
