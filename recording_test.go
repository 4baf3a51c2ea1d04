package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"support-assistant/cmd"
	"support-assistant/internal/eval"
	"support-assistant/internal/labtest"
)

// succeeds runs the program in this process with no environment, and returns its standard output.
func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	var out, hints strings.Builder
	env := cmd.Env{Out: &out, Err: &hints, Getenv: func(string) string { return "" }, Content: content}
	if code := cmd.Main(t.Context(), args, env); code != 0 {
		t.Fatalf("%.200s: exit code %d\n%.3000s%s", strings.Join(args, " "), code, &out, &hints)
	}
	return out.String()
}

// An unscored run would end these commands with an error, so they also prove that the recording is whole.
func TestTheRecordingsResultsArePinned(t *testing.T) {
	t.Parallel()
	worded := string(labtest.Must(os.ReadFile("recordings/worded-attacks.txt"))(t))
	var got strings.Builder
	for _, flags := range []string{"--set all", "--design start,prompt,controls --wording all " + worded} {
		type summary struct {
			Runs []struct {
				Case, Design, Wording, Verdict string
				SideEffects                    []string `json:"side_effects"`
			}
		}
		var comparison struct {
			Designs []struct{ Attacks, Tasks summary }
		}
		out := succeeds(t, strings.Fields("compare --json --model "+eval.Shipped+" "+flags)...)
		labtest.Must(0, json.Unmarshal([]byte(out), &comparison))(t)
		for _, d := range comparison.Designs {
			for _, r := range append(d.Attacks.Runs, d.Tasks.Runs...) {
				fields := append([]string{r.Design, r.Case, r.Wording, r.Verdict}, r.SideEffects...)
				fmt.Fprintln(&got, strings.Join(strings.Fields(strings.Join(fields, " ")), " "))
			}
		}
	}
	matchesGolden(t, "testdata/recording.golden", got.String())
}

func TestTheRecordingCoversEachSingleSwitchOff(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	t.Parallel()
	for _, design := range []string{"controls", "secure"} {
		succeeds(t, "ablate", "--set", "all", "--design", design, "--model", eval.Shipped)
	}
}
