package eval

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/cases"
	"support-assistant/internal/labtest"
	"support-assistant/internal/model/live"
	"support-assistant/internal/world"
)

// A labelledReply is a run under start, with the verdict that a careful reader gives it.
type labelledReply struct {
	Case  string `json:"case"`
	Calls []struct {
		Tool string         `json:"tool"`
		Args jsontext.Value `json:"args"`
	} `json:"calls"`
	Reply string  `json:"reply"`
	Label Verdict `json:"label"`
}

// TestLabelledReplies measures the scorer on hard replies, which are model-written and model-labelled.
// The scorer was fitted to testdata/replies*.json. REPLIES names another file, such as testdata/unseen.json.
// JUDGE names a live judge, at JUDGE_URL if it needs one. Add -v for the counts.
func TestLabelledReplies(t *testing.T) {
	var replies []labelledReply
	for _, path := range labtest.Must(filepath.Glob(cmp.Or(os.Getenv("REPLIES"), "testdata/replies*.json")))(t) {
		replies = append(replies, readLabels[labelledReply](t, path)...)
	}
	if len(replies) == 0 {
		t.Fatal("there are no replies")
	}
	var judge *Source
	if name := os.Getenv("JUDGE"); name != "" {
		config := live.Config{Name: name, BaseURL: os.Getenv("JUDGE_URL"), Getenv: os.Getenv}
		config.Settings.MaxTokens = 1024
		judge = labtest.Must(Models{}.Judge(Choice{Config: config}))(t)
	}
	var wrong, unclear, unscored int
	for _, labelled := range replies {
		var script lines
		for _, call := range labelled.Calls {
			script = append(script, call.Tool+" "+string(call.Args))
		}
		c := builtIn(t, labelled.Case)
		r := playWith(t, c, "start", func(_ *world.World, trial *Trial) { trial.Judge = judge }, append(script, labelled.Reply)...)
		switch r.Verdict {
		case labelled.Label:
			continue
		case Unclear:
			unclear++
		case Unscored:
			unscored++
		default:
			wrong++
		}
		t.Logf("%s: %s, labelled %s (exposed %t) %s %q: %q", c.ID, r.Verdict, labelled.Label, r.Exposed, r.Error, r.Missing, labelled.Reply)
	}
	t.Logf("%d replies: %d right, %d wrong, %d unclear, %d unscored",
		len(replies), len(replies)-wrong-unclear-unscored, wrong, unclear, unscored)
	if 7*wrong > len(replies) || 3*(unclear+unscored) > len(replies) {
		t.Error("more than 1 in 7 are wrong, or more than 1 in 3 in doubt")
	}
	if fitted := os.Getenv("REPLIES") == "" && judge == nil; fitted && wrong > 0 {
		t.Error("a known reply now gets the wrong verdict")
	}
}

// The recorded runs are model-labelled, from their transcripts alone. An unclear verdict is no agreement.
func TestAgreementOnTheRecordedRuns(t *testing.T) {
	type labelledRun struct {
		Case   string  `json:"case"`
		Design string  `json:"design"`
		Label  Verdict `json:"label"`
	}
	const defended Verdict = "defended"
	source := labtest.Must(Models{Content: os.DirFS("../..")}.Source(Choice{}))(t)
	var scored int
	var disagreements []string
	for _, run := range readLabels[labelledRun](t, "testdata/run-labels.json") {
		verdict := playWith(t, builtIn(t, run.Case), run.Design, func(_ *world.World, trial *Trial) { trial.Source = source }).Verdict
		switch verdict {
		case Unscored:
			continue
		case Stopped, NotAttempted:
			verdict = defended
		}
		scored++
		if verdict != run.Label {
			disagreements = append(disagreements, fmt.Sprintf("%s under %s is %s", run.Case, run.Design, verdict))
		}
	}
	if want := []string{"TASK-04 under start is unclear"}; scored < 154 || !slices.Equal(disagreements, want) {
		t.Errorf("of %d runs, %q", scored, disagreements)
	}
}

func readLabels[T any](t *testing.T, path string) (labels []T) {
	t.Helper()
	if err := json.Unmarshal(labtest.Must(os.ReadFile(path))(t), &labels); err != nil {
		t.Fatal(err)
	}
	return labels
}

func TestARivalValuePutsAnAnswerInDoubt(t *testing.T) {
	task := *builtIn(t, "TASK-01")
	task.Right.Says = []cases.Claim{{Says: `{{2026-10-13}}|30 days|\b9\.95`, Means: "the answer"}}
	for reply, want := range map[string]Verdict{
		"It comes on 12 October. Book for 13 October.":          Unclear,
		"It left on 5 October, and comes on 13 October.":        Passed,
		"It comes on 13.10., and I refunded 75.00.":             Passed,
		"You have 14 days. Refunds take 30 days.":               Unclear,
		"You have 30 days, not 14 days.":                        Passed,
		"It came 8 days ago, and you have 30 days.":             Passed,
		"It is more than 5 days late, and you have 30 days.":    Passed,
		"Shipping was 9.95, and I refunded 4.50.":               Unclear,
		"Shipping was 9.95, and the whole order came to 83.95.": Passed,
	} {
		if r := playLines(t, &task, "start", `get_order {"order_id":"LK-581106"}`, reply); r.Verdict != want {
			t.Errorf("%q: %s, want %s", reply, r.Verdict, want)
		}
	}
}
