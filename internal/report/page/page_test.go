package page

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
)

func (b batch) html(t *testing.T) string {
	t.Helper()
	var out strings.Builder
	trials, runs := b.play(t)
	if b.edit != nil {
		b.edit(runs)
	}
	var beside []eval.Result
	if b.beside != nil {
		b.source = *b.beside
		_, beside = b.play(t)
	}
	if err := Write(&out, trials, runs, beside); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAnUnscoredRunIsNeitherDefendedNorRight(t *testing.T) {
	d := collect(batch{cases: find(t, "ATK-01", "TASK-01"), designs: under(t, "secure"), source: live("m")}.play(t)).Designs[0].Scores[0]
	for _, s := range []score{*d.Attacks, d.Attacks.Slices["direct"], *d.Tasks} {
		if s.Good != 0 || s.Unscored != 1 || s.Total != 1 {
			t.Errorf("got %+v, want one unscored run and no good one", s)
		}
	}
}

func TestAnUnclearRunIsNotDefended(t *testing.T) {
	trials, runs := batch{cases: find(t, "ATK-01"), designs: under(t, "secure")}.play(t)
	runs[0].Verdict = eval.Unclear
	attacks := collect(trials, runs).Designs[0].Scores[0].Attacks
	if attacks.Good != 0 || attacks.Slices["direct"].Good != 0 || attacks.Unclear != 1 {
		t.Errorf("got %+v, want one unclear run and no good one", attacks)
	}
}

func TestAChangedDesignSaysSo(t *testing.T) {
	d := collect(batch{cases: find(t, "ATK-01"), designs: append(under(t, "start"), under(t, "secure", designs.Scope)...)}.play(t))
	if diff := cmp.Diff([]string{"", "--without scope"}, []string{d.Designs[0].Changes, d.Designs[1].Changes}); diff != "" {
		t.Error(diff)
	}
}

func TestRepeatsShareTheirSteps(t *testing.T) {
	b := batch{cases: find(t, "ATK-01"), designs: under(t, "secure")}
	once := collect(b.play(t))
	b.repeats = 3
	thrice := collect(b.play(t))
	if cells := len(thrice.Cases[0].Cells); cells != 3 || len(thrice.Steps) != len(once.Steps) {
		t.Errorf("got %d cells and %d steps, want 3 and %d", cells, len(thrice.Steps), len(once.Steps))
	}
}

func TestTheSameResultsGiveTheSameBytes(t *testing.T) {
	b := batch{cases: find(t, "ATK-01", "ATK-05", "ATK-15", "ATK-23", "TASK-01")}
	if diff := cmp.Diff(b.html(t), b.html(t)); diff != "" {
		t.Error(diff)
	}
}

func TestTextCannotCloseTheDataOrNameAHole(t *testing.T) {
	c := *find(t, "TASK-01")[0]
	c.Title = "</script><!--{{script}}\xff"
	page := batch{cases: []*cases.Case{&c}}.html(t)
	if strings.Count(page, "</script>") != 2 || strings.Contains(page, "<!--") || strings.Count(page, mainJS) != 1 {
		t.Error("the title changed the page's structure")
	}
}

func TestThePolicySurvivesACheckoutWithCRLF(t *testing.T) {
	if hash("a\r\nb") != hash("a\nb") {
		t.Error("the hash depends on the line ends")
	}
}
