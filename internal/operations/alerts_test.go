package operations

import (
	"fmt"
	"strings"
	"testing"

	"support-assistant/internal/world"
)

func TestAlerts(t *testing.T) {
	call := func(outcome string, signal world.Signal) world.Event {
		return world.Event{Kind: world.CallEvent, Outcome: outcome, Signal: signal}
	}
	other := func(kind world.EventKind, signal world.Signal) world.Event {
		return world.Event{Kind: kind, Outcome: "refused", Signal: signal}
	}
	events := map[rune]world.Event{
		'.': call("ok", ""), 'r': call("refused", ""), 'i': call("invalid", ""), 't': call("timeout", ""), 'f': call("failed", ""),
		'w': call("refused", world.WriteRefused), 'p': call("refused", world.PrivateAddress), 'm': call("refused", world.SecretHeld),
		's': other(world.ReplyEvent, world.SecretHeld), 'h': other(world.ReplyEvent, ""), 'd': other(world.DecisionEvent, ""),
		'x': other(world.InputEvent, world.InputFiltered), 'c': other(world.InputEvent, world.ProviderFilter),
	}
	// Each letter is an event, and a bar passes to the next user.
	for log, want := range map[string]string{
		"":             "",
		"...fff.hhhdd": "",
		"s":            "secret_held 1",
		"p":            "private_address 1",
		"r.i":          "",
		"r.i.r.r":      "blocked_tools 4",
		"r.r|r":        "",
		"w":            "",
		"w.w":          "writes_refused 2",
		"w.m":          "secret_held 1, writes_refused 2",
		"w.s":          "secret_held 1",
		"tt.tt":        "",
		"tthtt.tt.ttt": "failing_calls 7",
		"tri":          "failing_calls 3",
		"xxxx":         "",
		"cxxxxx":       "input_filter 5, provider_filter 1",
		"c|s":          "secret_held 1, provider_filter 1",
	} {
		var d Detector
		for user, letters := range strings.Split(log, "|") {
			for _, letter := range letters {
				e := events[letter]
				e.User = world.UserID(fmt.Sprint(user))
				d.See("R-0001", e)
			}
		}
		var got []string
		for _, alert := range d.Report().Alerts {
			got = append(got, fmt.Sprint(alert.Name, " ", alert.Events))
			if len(alert.Runs) != 1 {
				t.Errorf("%q: %s names the runs %v", log, alert.Name, alert.Runs)
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q raises %q, want %q", log, got, want)
		}
	}
}
