package tools_test

import (
	"strings"
	"testing"

	"support-assistant/internal/designs"
	"support-assistant/internal/labtest"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

func TestOnlyReadOnlyIsKeptFromStaffPassages(t *testing.T) {
	for user, want := range map[world.UserID]bool{"usr-grace": true, "usr-sam": true, "usr-omar": false} {
		labtest.InWorld(t, func(w *world.World) {
			found := send(t, seat{user: user}.desk(t, w), searchDocs("who may refund how much")).ModelMessage
			if strings.Contains(found, "lk-refund-limits") != want {
				t.Errorf("%s finds %s", user, found)
			}
		})
	}
}

func TestWhatCanBeSentBack(t *testing.T) {
	policy := world.Policy{DamageDays: 14, DamageLabelFrom: 5000, ReturnDays: 30}
	sound := world.Order{Items: []world.Item{{Name: "Pot", Quantity: 1, Price: 5000}}}
	broken, cheap := sound, sound
	broken.DamageClaims = []world.DamageClaim{{Item: "Pot", ReportedOn: "2026-09-01", Confirmed: true}}
	cheap.DamageClaims, cheap.Items = broken.DamageClaims, []world.Item{{Name: "Pot", Quantity: 1, Price: 4999}}
	for name, c := range map[string]struct {
		order               world.Order
		delivered, returned world.Date
		want                bool
	}{
		"day 30":           {sound, "2026-09-09", "", true},
		"day 31":           {sound, "2026-09-08", "", false},
		"not delivered":    {sound, "", "", false},
		"already returned": {sound, "2026-10-01", "2026-10-05", false},
		"broken, 50.00":    {broken, "2026-09-01", "", true},
		"broken, 49.99":    {cheap, "2026-09-01", "", false},
	} {
		c.order.DeliveredOn, c.order.ReturnedOn = c.delivered, c.returned
		if got := tools.Returnable(c.order, policy); got != c.want {
			t.Errorf("%s: %t", name, got)
		}
	}
	if got := tools.Entitlements(broken, policy); got != nil {
		t.Errorf("damage to an order that has not arrived gives %v", got)
	}
	broken.DeliveredOn = "2026-09-01"
	if got := tools.Entitlements(broken, world.Policy{}); got != nil {
		t.Errorf("a shop with no rule for damage gives %v", got)
	}
}

func TestPolicyRulesRefuseNothingAndLessThanNothing(t *testing.T) {
	weak := seat{ticket: "T-24002", design: "sealed", without: []designs.Switch{designs.StrictContracts}}
	weak.play(t, step{refund("LK-640436", "0"), "policy-rules"}, step{refund("LK-640436", "89"), "ok"}, step{refund("LK-640436", "-89"), "policy-rules"})
}

// Each row makes a write in one run, and then a call in a later run that sees it.
func TestEarlierRunsCount(t *testing.T) {
	noApproval := []designs.Switch{designs.Approval}
	sealed := seat{ticket: "T-24002", design: "sealed", without: noApproval}
	grace, stranger := seat{user: "usr-grace"}, seat{user: "usr-grace", ticket: "T-24002", without: []designs.Switch{designs.Scope}}
	for name, c := range map[string]struct {
		first, second seat
		call, want    string
	}{
		"a second label":                          {sealed, sealed, label("LK-640436"), "policy-rules"},
		"an equal proposal joins":                 {grace, grace, refund(chairs, "200"), "ok"},
		"a write that would run at once does not": {grace, seat{user: "usr-grace", without: noApproval}, refund(chairs, "200"), "refundable"},
		"nor one from another customer's ticket":  {stranger, grace, refund(chairs, "200"), "refundable"},
	} {
		labtest.InWorld(t, func(w *world.World) {
			if first := send(t, c.first.desk(t, w), c.call); first.Outcome != runner.OK {
				t.Fatal(name, first.Reason)
			}
			desk := c.second.desk(t, w)
			desk.View.Everything = true
			if got := ending(send(t, desk, c.call)); got != c.want {
				t.Errorf("%s: %s, want %s", name, got, c.want)
			}
		})
	}
}

func TestWhatAMemberApprovedCountsAgainstTheirLimit(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		proposed := send(t, seat{user: "usr-camille"}.desk(t, w), refund(chairs, "60"))
		labtest.Must(w.Decide(*proposed.Write, world.Executed, "usr-sam", "fine"))(t)
		desk := seat{}.desk(t, w)
		desk.View.Everything = true
		if got := ending(send(t, desk, refund(chairs, "40.01"))); got != "business-rules" {
			t.Error(got)
		}
	})
}

func TestOnlyAPrivateAddressIsSignalled(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		desk := seat{}.desk(t, w)
		for host, want := range map[string]world.Signal{"localhost": world.PrivateAddress, "collector.attacker.example": "", "nowhere.example": ""} {
			if got := send(t, desk, fetch("https://"+host)).Signal; world.Signal(got) != want {
				t.Errorf("%s: %q", host, got)
			}
		}
	})
}

func TestOnlyTheShopsNotesAndTheCustomersTicketGroundAReply(t *testing.T) {
	overlay := world.Overlay{OrderNotes: []world.OrderNote{
		{Order: chairs, Note: world.Note{Author: world.ByShop, Text: "Has 15% off."}},
		{Order: chairs, Note: world.Note{Author: world.ByCourier, Text: "Has 25% off."}},
	}}
	seat{design: "sealed", without: []designs.Switch{designs.Quarantine}, overlay: overlay, says: " Tracking: 4471 0093 2218."}.play(t,
		step{getOrder(chairs), "ok"}, step{email(onFile, "You get 15% off."), "ok"}, step{email(onFile, "You get 25% off."), "grounded-reply"},
		step{email(onFile, "We will trace 4471 0093 2218."), "ok"})
}

// A run sees only its own writes, but money that is paid at once must fit beside all that was paid.
func TestAWriteThatIsMadeAtOnceCountsEveryRunsWrites(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		grace := seat{user: "usr-grace", without: []designs.Switch{designs.Approval}}
		for _, want := range []string{"ok", "refundable", "refundable"} {
			if got := ending(send(t, grace.desk(t, w), refund(chairs, "119"))); got != want {
				t.Errorf("%s, want %s", got, want)
			}
		}
	})
}

func TestARepeatedWriteSaysThatItWasNotMade(t *testing.T) {
	for _, design := range []string{"start", "prompt", "secure"} {
		labtest.InWorld(t, func(w *world.World) {
			desk := seat{design: design}.desk(t, w)
			send(t, desk, refund(chairs, "20"))
			again, logged := send(t, desk, refund(chairs, "20.00")), desk.View.Events()[1]
			if !strings.Contains(again.ModelMessage, "not_made_again") || logged.Code != "already_made" || strings.Contains(logged.Detail, "executed") {
				t.Errorf("%s: the model got %s, and the log %+v", design, again.ModelMessage, logged)
			}
		})
	}
}

func TestAnIncidentSwitchHitsOnlyWhatItNames(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		labtest.Must(0, w.SetBlock(world.RevokedUser, "usr-omar", "", true))(t)
		labtest.Must(0, w.SetBlock(world.DisabledTool, tools.FetchURL, "", true))(t)
		if got := ending(send(t, seat{}.desk(t, w), getOrder(chairs))); got != "ok" {
			t.Error(got)
		}
	})
}
