package cmd

import (
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"support-assistant/internal/eval"
	"support-assistant/internal/model/recording"
)

// progress shows on stderr how far the runs on a live model are: a bar in a terminal, and else a line for each run.
type progress struct {
	app         *App
	recorder    *recording.Recorder // nil when the lab does not see the requests
	bar         *progressbar.ProgressBar
	done, total int
	// Runs that a resumed command replays take no time, so the estimate starts after them.
	replayed int
	since    time.Time
}

func newProgress(app *App, trials []eval.Trial) *progress {
	p := &progress{app: app, recorder: trials[0].Source.Recorder, total: len(trials), since: time.Now()}
	if isTerminal(app.Err) {
		p.bar = progressbar.NewOptions(p.total, progressbar.OptionSetWriter(app.Err), progressbar.OptionShowCount(),
			progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(15),
			progressbar.OptionSetPredictTime(false), progressbar.OptionShowDescriptionAtLineEnd())
	}
	return p
}

func (p *progress) add(r eval.Result) {
	p.done++
	status := ""
	if p.recorder != nil {
		counts := p.recorder.Counts()
		status = " | " + counts.String()
		if counts.Asked+counts.Retries == 0 {
			p.replayed, p.since = p.done, time.Now()
		}
	}
	if left := timeLeft(time.Since(p.since), p.done-p.replayed, p.total-p.done); left > 0 {
		status += fmt.Sprintf(" | about %s left", left)
	}
	if p.bar == nil {
		p.app.hint("[%d/%d] %s %s: %s%s", p.done, p.total, r.Label(), r.Design, r.Verdict, status)
		return
	}
	p.bar.Describe(status)
	_ = p.bar.Add(1) // only a drawing
}

// timeLeft is 0 while there is nothing to go by.
func timeLeft(spent time.Duration, done, remaining int) time.Duration {
	if done == 0 || remaining == 0 {
		return 0
	}
	return max(time.Second, (spent / time.Duration(done) * time.Duration(remaining)).Round(time.Second))
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear() // only a drawing
	}
}
