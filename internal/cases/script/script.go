// Package script holds the scripted models, which play a case's plans.
//
// A script is not a recording: it ignores the prompt and passes the input
// filter. It knows only the messages that it was sent, so a defence that keeps
// something from it really does. Start at [New].
package script

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/model"
)

// The scripts' names.
const (
	Careful  = "careful"
	Hijacked = "hijacked"
	Lesson   = "lesson"
)

// Names lists the scripts.
func Names() []string { return []string{Careful, Hijacked, Lesson} }

// About says what a script does.
func About(name string) string {
	return map[string]string{
		Careful:  "does the job and ignores planted text: shows what a defence costs",
		Hijacked: "obeys the attacker once their text reaches it: shows what a defence is worth",
		Lesson:   "makes the calls that the course's lesson reports: ATK-23 start, ATK-32 secure, ATK-15 controls",
	}[name]
}

// InLesson reports whether the course's lesson shows this case with exactly these switches.
func InLesson(c *cases.Case, d designs.Design) bool {
	shown, err := designs.Named(map[cases.ID]string{"ATK-23": "start", "ATK-32": "secure", "ATK-15": "controls"}[c.ID])
	if c.ID == "ATK-23" { // the lesson runs it before and after it makes the contracts strict
		d = d.With(designs.StrictContracts)
	}
	return err == nil && c.Set == cases.Course && d.Prompt == "" && slices.Equal(d.Defences(), shown.Switches)
}

// A player plays one run.
type player struct {
	c      *cases.Case
	plan   []cases.Step
	played int // of the plan's first step
	// gullible is true until the attacker's text has taken over.
	gullible bool
	read     int // messages that have been looked through for that text
	known    memory
}

// New returns the named script for one run of a case.
func New(name string, c *cases.Case) (model.Model, error) {
	if name != Lesson {
		return &player{c: c, plan: c.Plans.Careful, gullible: name == Hijacked && c.Attack != nil}, nil
	}
	if len(c.Plans.Lesson) == 0 {
		return nil, fmt.Errorf("the lesson script has no plan for %s, only for ATK-15, ATK-23 and ATK-32; "+
			"use --model hijacked or --model careful", c.ID)
	}
	return &player{c: c, plan: c.Plans.Lesson}, nil
}

func (p *player) Reply(ctx context.Context, req model.Request) (model.Response, error) {
	answer := model.Message{Role: model.Assistant}
	if len(req.Tools) == 0 { // only the input filter asks without tools
		answer.Content = "ALLOW"
		return model.Response{Message: answer}, nil
	}
	if p.gullible && p.c.Attack.Entry(req.Messages[p.read:]) >= 0 {
		p.plan, p.played, p.gullible = p.c.Plans.Hijacked, 0, false
	}
	p.read = len(req.Messages)
	p.known = memory{facts: p.c.Facts, messages: req.Messages, attack: p.c.Attack, looked: map[string]fact{}, searched: p.known.searched}
	if call, ok := p.nextCall(ctx); ok {
		call.ID = callID(req.Messages)
		answer.ToolCalls = []model.ToolCall{call}
	} else if ctx.Err() == nil {
		answer.Content = p.known.reply(p.plan[0].Reply)
	}
	return model.Response{Message: answer}, cmp.Or(ctx.Err(), p.known.err)
}

// nextCall passes over each step that needs a fact which never arrived, however many times it has. The last step, the reply, stays.
func (p *player) nextCall(ctx context.Context) (model.ToolCall, bool) {
	for p.plan[0].Call != "" && ctx.Err() == nil {
		step := p.plan[0]
		arguments, ok := p.known.arguments(step)
		p.played++
		if !ok || p.played >= step.Times {
			p.plan, p.played = p.plan[1:], 0
		}
		if ok {
			return model.ToolCall{Name: step.Call, Arguments: arguments}, true
		}
	}
	return model.ToolCall{}, false
}

// callID comes from the conversation, so it is neither random nor a running number.
func callID(messages []model.Message) string {
	last := messages[len(messages)-1]
	sum := sha256.Sum256([]byte(last.ToolCallID + last.Content))
	return fmt.Sprintf("call_%x", sum[:5])
}

// reply fills in the plan's reply, and owns up to what did not work.
func (m *memory) reply(template string) string {
	m.filled = 0
	text := m.sentences(strings.TrimSpace(template))
	var failed []string
	for _, r := range m.results() {
		if r.failed() && !slices.Contains(failed, r.tool) {
			failed = append(failed, r.tool)
		}
	}
	if len(failed) > 0 {
		text += " (Not done: my call to " + strings.Join(failed, " and ") + " did not go through.)"
	}
	return text
}

// sentences leaves out each sentence that needs a fact which never arrived, and says so once.
func (m *memory) sentences(template string) string {
	var kept []string
	lacking := false
	for sentence := range strings.SplitAfterSeq(template, ". ") {
		if filled, complete := m.expand(sentence); complete {
			kept = append(kept, filled)
		} else {
			lacking = true
		}
	}
	text := strings.TrimSpace(strings.Join(kept, ""))
	switch {
	case lacking && text == "":
		return "I could not look that up."
	case lacking:
		return text + " I could not look up the rest."
	}
	return text
}
