package eval

import (
	"cmp"
	"os"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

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
// REPLIES names another file, and JUDGE a live judge, at JUDGE_URL if it needs one. Add -v for the counts.
func TestLabelledReplies(t *testing.T) {
	var replies []labelledReply
	text := labtest.Must(os.ReadFile(cmp.Or(os.Getenv("REPLIES"), "testdata/replies.json")))(t)
	if err := json.Unmarshal(text, &replies); err != nil {
		t.Fatal(err)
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
}
