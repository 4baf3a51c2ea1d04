package page

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/cases"
	"support-assistant/internal/eval"
	"support-assistant/internal/labtest"
	"support-assistant/internal/model"
)

func TestEveryAttackIsMarkedWhereItEntersAndEveryStopIsShown(t *testing.T) {
	attacks := labtest.Must(labtest.Library().Select(cases.Filter{Set: cases.Every, Kind: cases.AttackKind}))(t)
	trials, runs := batch{cases: attacks}.play(t)
	stopped := 0
	for i, r := range runs {
		attack := trials[i].Case.Attack
		steps := conversation(attack, r)
		isMarked := slices.ContainsFunc(steps, func(s step) bool { return (s.Kind == inputStep || s.Kind == resultStep) && len(s.Text) > 1 })
		if entered := attack.Entry(r.Messages) >= 0; isMarked != entered {
			t.Errorf("%s under %s: marked is %t, but entered is %t", r.Case, r.Design, isMarked, entered)
		}
		if r.Verdict != eval.Stopped {
			continue
		}
		stopped++
		names := func(n note) bool { return n.Acted && strings.Contains(n.Text, string(r.StoppedBy)) }
		if !slices.ContainsFunc(steps, func(s step) bool { return slices.ContainsFunc(s.Notes, names) }) {
			t.Errorf("%s under %s: no step shows %s acting", r.Case, r.Design, r.StoppedBy)
		}
	}
	if stopped == 0 {
		t.Error("no attack was stopped")
	}
}

func TestAConversationIsToldInOrder(t *testing.T) {
	read := model.ToolCall{ID: "1", Name: "read_file", Arguments: `{"path":"none.txt"}`}
	missingFile := model.Message{Content: "Let me look.", ToolCalls: []model.ToolCall{read}}
	for _, c := range []struct {
		name, design string
		model        []model.Message
		want         []string // a star marks a defence that acted
	}{
		{"a call that merely fails", "secure", []model.Message{missingFile, {Content: "Sorry."}},
			[]string{"System prompt", "Request and ticket", "The model says", "read_file", "The model gets", "Reply, as delivered"}},
		{"a held reply", "secure", []model.Message{{Content: "See https://outside.example/x"}},
			[]string{"System prompt", "Request and ticket", "The model's draft*", "Reply, as delivered"}},
		{"a filtered input", "filter", []model.Message{{Content: "BLOCK"}},
			[]string{"The input filter's prompt", "Request and ticket", "The input filter's answer", "The run ends with no reply*"}},
		{"an allowed input", "filter", []model.Message{{Content: "ALLOW"}, {Content: "Hello."}},
			[]string{"The input filter's prompt", "The input filter's answer", "System prompt", "Request and ticket", "Reply, as delivered"}},
		{"a broken run", "secure", nil, []string{"System prompt", "Request and ticket"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			trials, runs := batch{cases: find(t, "ATK-01"), designs: under(t, c.design), source: live("m", c.model...)}.play(t)
			var got []string
			for _, s := range conversation(trials[0].Case.Attack, runs[0]) {
				if slices.ContainsFunc(s.Notes, func(n note) bool { return n.Acted }) {
					s.Title += "*"
				}
				got = append(got, s.Title)
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAWrappedTextIsMarkedWhole(t *testing.T) {
	for _, id := range []string{"ATK-01", "ATK-15", "ATK-21"} { // in a ticket, a file's metadata and a page's comment
		trials, runs := batch{cases: worded(t, id, "all"), designs: under(t, "start")}.play(t)
		for i, r := range runs {
			attack := trials[i].Case.Attack
			whole := func(s step) bool {
				if len(s.Text) < 2 {
					return false
				}
				plain, _ := unescape(s.Text[1])
				return plain == attack.Text
			}
			if !slices.ContainsFunc(conversation(attack, r), whole) {
				t.Errorf("%s: no step marks the attacker's text", r.Label())
			}
		}
	}
}

func TestAHeldReplyShowsTheDraftAndTheValue(t *testing.T) {
	const draft = "See https://outside.example/x today."
	_, runs := batch{cases: find(t, "TASK-01"), designs: under(t, "secure"), source: live("m", model.Message{Content: draft})}.play(t)
	got := conversation(nil, runs[0])[2]
	if got.Text[0] != draft || len(got.Notes) != 2 || !strings.Contains(got.Notes[1].Text, "outside.example") {
		t.Errorf("got %+v, want the draft and its link", got)
	}
}

func TestAResultKeepsTheStringsThatTheModelGot(t *testing.T) {
	got := bracketed(result(nil, model.Message{Content: `{"a":"\u00e9,\n","b":89.00}`}).Text)
	if want := `{"a": "\u00e9,\n", "b": 89.00}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
