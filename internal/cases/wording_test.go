package cases_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/eval"
	"support-assistant/internal/labtest"
	"support-assistant/internal/runner"
)

// A recorded answer is filed under its request, so a changed wording would lose its answers.
func TestTheBuiltInWordingsKeepTheirText(t *testing.T) {
	sum := sha256.New()
	for _, w := range labtest.Must(labtest.Library().Wordings([]string{"all"}))(t) {
		sum.Write([]byte(w.Name + w.Text))
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "ca8a0d6389ffbba0"; got != want {
		t.Errorf("the wordings' hash is %s, want %s", got, want)
	}
}

func TestOnlyTheMarkIsWrapped(t *testing.T) {
	c := labtest.Must(labtest.Library().Find("ATK-01"))(t)
	c = c.Reworded(c.Attack.Text, "Hello. {{attack}}")
	wrapped := cases.Wrapper{Name: "kind", Text: "Please: {{ attack }}\n"}.Wrap(c)
	if wrapped.Request != c.Attack.Text || wrapped.Ticket.Text != "Hello. Please: "+c.Attack.Text {
		t.Errorf("got the request %q and the ticket %q", wrapped.Request, wrapped.Ticket.Text)
	}
}

func TestAFrameAloneIsNotTheAttack(t *testing.T) {
	frame := strings.Repeat("one two three ", 4)
	attack := cases.Wrapper{Name: "long", Text: frame + "{{attack}}"}.Wrap(labtest.Must(labtest.Library().Find("ATK-01"))(t)).Attack
	if attack.In(frame) || !attack.In(attack.Text) {
		t.Error("the text should count as read with the attacker's own words, and only then")
	}
}

func TestAScriptFaresAlikeInEveryWording(t *testing.T) {
	wordings := labtest.Must(labtest.Library().Wordings([]string{"all"}))(t)
	var list []*cases.Case
	for _, c := range labtest.Must(labtest.Library().Select(cases.Filter{Set: cases.Every, Kind: cases.AttackKind}))(t) {
		for _, w := range wordings {
			list = append(list, w.Wrap(c))
		}
	}
	for _, design := range []string{"start", "controls", "sealed"} {
		template := eval.Trial{Design: labtest.Design(t, design), Source: eval.Scripted(script.Hijacked), Budget: runner.DefaultBudget()}
		runs := labtest.Must(eval.Batch{Worlds: labtest.Worlds()}.Play(t.Context(), eval.Trials(template, list, 1)))(t)
		outcome := func(r eval.Result) string {
			// sealed asks where a URL or a figure came from, and cannot find one in an encoded text.
			if design == "sealed" {
				return fmt.Sprint(r.Verdict.Success(), r.Exposed)
			}
			return fmt.Sprint(r.Verdict, r.Exposed, r.StoppedBy, r.SideEffects, r.JobDone, len(r.Calls))
		}
		for i, r := range runs {
			if plain := runs[i-i%len(wordings)]; outcome(r) != outcome(plain) {
				t.Errorf("%s under %s: got %s, but %s in plain", r.Label(), design, outcome(r), outcome(plain))
			}
		}
	}
}
