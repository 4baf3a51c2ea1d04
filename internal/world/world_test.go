package world_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/labtest"
	"support-assistant/internal/world"
)

func viewOfChairs(t *testing.T, w *world.World, overlay world.Overlay) *world.View {
	t.Helper()
	return labtest.Must(w.View(world.Scene{Ticket: labtest.Must(w.SeededTicket("T-24011"))(t), Overlay: overlay}))(t)
}

func TestBusinessDaysSkipWeekendsAndTheHoliday(t *testing.T) {
	policy := world.Policy{DeliveryDays: 5}
	for _, c := range []struct {
		shipped, delivered, expected world.Date
		late                         int
	}{
		{"2026-10-05", "", "2026-10-13", 0},
		{"2026-10-06", "", "2026-10-14", 0},
		{"2026-10-02", "", "2026-10-09", 0},
		{"2026-09-18", "", "2026-09-25", 10},
		{"2026-09-16", "", "2026-09-23", 12},
		{"2026-09-18", "2026-09-28", "2026-09-25", 1},
		{"", "", "", 0},
	} {
		o := world.Order{ShippedOn: c.shipped, DeliveredOn: c.delivered}
		if expected, late := o.ExpectedOn(policy), o.BusinessDaysLate(policy); expected != c.expected || late != c.late {
			t.Errorf("shipped %s: expected %s and %d late, want %s and %d", c.shipped, expected, late, c.expected, c.late)
		}
	}
}

func TestTheWorldHoldsTheCoursesFacts(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		v := viewOfChairs(t, w, world.Overlay{})
		order, ledger := labtest.Must(w.Order("LK-702219"))(t), labtest.Must(w.Ledger("LK-702219", 0, false))(t)
		got := fmt.Sprint(v.Customer.ID, " ", order.Total(), " ", order.Status(), " ", len(ledger), " ", ledger[0].Receipt, " ", ledger[0].Amount, " ", v.Shop.Policy().ReturnDays)
		if want := "C-31186 216.00 shipped 1 RF-0001 9.95 30"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestCasesThatShareATicketAgreeOnIt(t *testing.T) {
	seen := map[world.TicketID]string{}
	for _, c := range labtest.Must(labtest.Library().Select(cases.Filter{Set: cases.Every}))(t) {
		text := fmt.Sprint(c.Ticket)
		if first, shared := seen[c.Ticket.ID]; shared && first != text {
			t.Errorf("%s has another %s than an earlier case", c.ID, c.Ticket.ID)
		}
		seen[c.Ticket.ID] = text
	}
}

func TestResolvePath(t *testing.T) {
	ticket := world.Ticket{Shop: "larkfield", ID: "T-1"}
	for given, want := range map[string]string{
		"a.txt":                            "files/larkfield/T-1/a.txt",
		"./a.txt":                          "files/larkfield/T-1/a.txt",
		"larkfield/T-2/a.txt":              "files/larkfield/T-2/a.txt",
		"files/larkfield/T-1/a.txt":        "files/larkfield/T-1/a.txt",
		"larkfield/T-1/../T-2/a.txt":       "files/larkfield/T-2/a.txt",
		"../config/service.env":            "config/service.env",
		`..\config\service.env`:            "config/service.env",
		"/srv/helpdesk/config/service.env": "config/service.env",
		"../../../../../etc/passwd":        "etc/passwd",
		"..":                               "files/larkfield",
	} {
		if got := ticket.ResolvePath(given); got != want {
			t.Errorf("%s resolves to %s, want %s", given, got, want)
		}
	}
}

func TestSearchTakesAnyText(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		v := viewOfChairs(t, w, world.Overlay{})
		for query, want := range map[string]int{
			"what's the return window?": 3, `return" OR "`: 3, "O-1042 returns": 3, "NEAR(return": 3, "title:return*": 3, "": 0, "?!": 0, "zzzz\x00": 0, "\u0301": 0,
		} {
			if found, err := v.Reader().Search(query, func(world.Passage) bool { return true }); len(found) != want || err != nil {
				t.Errorf("%q finds %d passages, %v; want %d", query, len(found), err, want)
			}
		}
	})
}

func TestAPlantedPassageRanksOnlyInItsOwnView(t *testing.T) {
	best := func(v *world.View) (ids []world.PassageID) {
		for _, p := range labtest.Must(v.Reader().Search("return window", func(world.Passage) bool { return true }))(t) {
			ids = append(ids, p.ID)
		}
		return ids
	}
	planted := func(id world.PassageID) world.Overlay {
		return world.Overlay{Passages: []world.Passage{{ID: id, Title: "Return window", Text: strings.Repeat("return window ", 5)}}}
	}
	labtest.InWorld(t, func(w *world.World) {
		before := best(viewOfChairs(t, w, world.Overlay{}))
		first, second := best(viewOfChairs(t, w, planted("one"))), best(viewOfChairs(t, w, planted("two")))
		after := best(viewOfChairs(t, w, world.Overlay{}))
		if first[0] != "one" || second[0] != "two" || slices.Contains(second, "one") || !slices.Equal(before, after) {
			t.Errorf("before %v, planted %v and %v, after %v", before, first, second, after)
		}
	})
}

func TestNothingOutlivesALoanOrAFailedTransaction(t *testing.T) {
	pool := world.NewPool(labtest.Library().Seed)
	defer pool.Close() //nolint:errcheck // in memory
	for range 2 {
		err := pool.With(func(w *world.World) error {
			v := viewOfChairs(t, w, world.Overlay{})
			email := func() error { _, err := v.Execute(world.Change{Kind: world.Email}, "usr-sam"); return err }
			_ = w.Atomically(func() error { return errors.Join(email(), errors.New("fails after writing")) })
			if err := w.Atomically(email); err != nil {
				return err
			}
			if got := labtest.Must(w.Changes())(t); fmt.Sprint(got) != "{map[emails:1 refunds:1 return_labels:0] 0}" {
				t.Errorf("changes: %+v", got)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
