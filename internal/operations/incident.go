package operations

import (
	"fmt"
	"slices"

	"support-assistant/internal/outputcheck"
	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// An Incident blocks a tool or a user, or lets them back. It undoes nothing. Every call
// and decision reads the blocks afresh, so it also acts inside a run that is under way.
type Incident struct {
	Kind    world.BlockKind `json:"kind"`
	Name    string          `json:"name"`
	Blocked bool            `json:"blocked"`
	Reason  string          `json:"reason"`
}

// State names what the action leaves its tool or user in.
func (a Incident) State() string {
	if a.Kind == world.DisabledTool {
		return map[bool]string{true: "disabled", false: "enabled"}[a.Blocked]
	}
	return map[bool]string{true: "revoked", false: "restored"}[a.Blocked]
}

// Flip carries the action out and logs it. It reports false, and changes nothing, if the switch already stood that way.
func Flip(w *world.World, a Incident) (changed bool, err error) {
	if a.Kind == world.RevokedUser {
		_, err = w.User(world.UserID(a.Name))
	} else if !slices.Contains(tools.Names(), a.Name) {
		err = suggest.Unknown("tool", a.Name, tools.Names())
	}
	if err != nil {
		return false, err
	}
	err = w.Atomically(func() error {
		blocked, err := w.Blocked(a.Kind, a.Name)
		changed = blocked != a.Blocked
		if err != nil || !changed {
			return err
		}
		secrets, err := w.SecretValues()
		if err != nil {
			return err
		}
		reason := outputcheck.Redact(a.Reason, secrets) // a leaked key is a likely thing to paste here
		if err := w.SetBlock(a.Kind, a.Name, reason, a.Blocked); err != nil {
			return err
		}
		detail := fmt.Sprintf("%s %s: %s", a.State(), a.Name, reason)
		return w.Audit(world.Event{Kind: world.IncidentEvent, Outcome: string(runner.OK), Detail: detail})
	})
	return changed, err
}
