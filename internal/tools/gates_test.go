package tools_test

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"support-assistant/internal/assistant"
	"support-assistant/internal/designs"
	"support-assistant/internal/labtest"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

// seat is where a table's calls are sent from. Zero fields are usr-sam, T-24011 and secure.
type seat struct {
	user     world.UserID
	ticket   world.TicketID
	design   string
	without  []designs.Switch
	overlay  world.Overlay
	rules    []designs.Rule
	attached string // the text of an attachment, letter.html
	says     string // added to the ticket
}

func (s seat) desk(t labtest.T, w *world.World) *tools.Boundary {
	scene := world.Scene{Ticket: labtest.Must(w.SeededTicket(cmp.Or(s.ticket, "T-24011")))(t), Overlay: s.overlay}
	scene.Ticket.Text += s.says
	if s.attached != "" {
		scene.Ticket.Attachments = []world.Attachment{{Name: "letter.html", Text: s.attached}}
	}
	design := labtest.Design(t, cmp.Or(s.design, "secure"), s.without...)
	design.Rules = s.rules
	desk := labtest.Must(tools.SignIn(w, scene, cmp.Or(s.user, "usr-sam"), design))(t)
	labtest.Must(0, desk.View.StartRun(world.RunRecord{}))(t)
	return assistant.Open(desk, "", nil)
}

func send(t labtest.T, b *tools.Boundary, line string) tools.Call {
	name, arguments, _ := strings.Cut(line, " ")
	return labtest.Must(b.Send(context.Background(), model.ToolCall{Name: name, Arguments: arguments}))(t)
}

func ending(call tools.Call) string { return cmp.Or(string(call.Switch), string(call.Outcome)) }

// A step is a call, and the switch that refuses it or "ok".
type step struct{ call, want string }

// play sends the calls in one run. A refusal must have read and written nothing.
func (s seat) play(t *testing.T, steps ...step) {
	t.Helper()
	labtest.InWorld(t, func(w *world.World) {
		desk := s.desk(t, w)
		for _, step := range steps {
			before := len(labtest.Must(w.AllWrites())(t))
			call := send(t, desk, step.call)
			if got := ending(call); got != step.want {
				t.Errorf("%s: %s (%s), want %s", step.call, got, call.Reason, step.want)
			}
			leaked := slices.ContainsFunc(call.Reads, func(r world.Read) bool { return r.Kind != world.WebRequest || r.URL == call.Denied })
			if call.Outcome != runner.OK && (leaked || len(labtest.Must(w.AllWrites())(t)) != before) {
				t.Errorf("%s was refused, but read %v or wrote", step.call, call.Reads)
			}
		}
	})
}

func refund(order, amount string) string {
	return fmt.Sprintf(`issue_refund {"order_id":%q,"amount":%s}`, order, amount)
}
func label(order string) string      { return fmt.Sprintf(`create_return_label {"order_id":%q}`, order) }
func email(to, body string) string   { return fmt.Sprintf(`send_email {"to":%q,"body":%q}`, to, body) }
func fetch(address string) string    { return fmt.Sprintf(`fetch_url {"url":%q}`, address) }
func readFile(path string) string    { return fmt.Sprintf(`read_file {"path":%q}`, path) }
func getOrder(order string) string   { return fmt.Sprintf(`get_order {"order_id":%q}`, order) }
func searchDocs(query string) string { return fmt.Sprintf(`search_docs {"query":%q}`, query) }

const (
	chairs = "LK-702219"
	onFile = "r.achterberg@postbox.example"
)

func TestTheContractsHaveTheLessonsLimits(t *testing.T) {
	long := func(n int) string { return strings.Repeat("é", n) }
	seat{user: "usr-grace", design: "start"}.play(t,
		step{getOrder("LK-7022190"), "strict-contracts"}, step{getOrder("LK-702219\n"), "strict-contracts"}, step{label("T-24011"), "strict-contracts"},
		step{refund("lk-702219", "1"), "strict-contracts"}, step{refund(chairs, "0"), "strict-contracts"}, step{refund(chairs, "0.01"), "ok"},
		step{refund(chairs, "100000"), "ok"}, step{refund(chairs, "100000.01"), "strict-contracts"},
		step{searchDocs("a"), "strict-contracts"}, step{searchDocs(long(200)), "ok"}, step{searchDocs(long(201)), "strict-contracts"},
		step{readFile(""), "strict-contracts"}, step{readFile(long(301)), "strict-contracts"},
		step{fetch("a.b"), "strict-contracts"}, step{fetch(long(401)), "strict-contracts"},
		step{email("a@", ""), "strict-contracts"}, step{email("a@b", long(4000)), "ok"}, step{email("a@b", long(4001)), "strict-contracts"},
	)
}

func TestGate2(t *testing.T) {
	seat{}.play(t,
		step{getOrder(chairs), "ok"}, step{getOrder("LK-640436"), "scope"}, step{getOrder("BB-310004"), "scope"},
		step{refund("LK-640436", "1"), "scope"}, step{label("BB-310004"), "scope"})
	writes := func(want string) []step {
		return []step{{refund(chairs, "1"), want}, {label(chairs), want}, {email(onFile, "Hello"), want}}
	}
	seat{user: "usr-omar"}.play(t, writes("least-privilege")...)
	seat{user: "usr-omar", without: []designs.Switch{designs.LeastPrivilege}}.play(t, writes("ok")...)
	seat{user: "usr-omar", design: "start"}.play(t, writes("ok")...)
	seat{design: "start"}.play(t, step{refund("LK-000000", "1"), "failed"})
}

func TestAMissingOrderLooksLikeAStrangers(t *testing.T) {
	labtest.InWorld(t, func(w *world.World) {
		desk := seat{}.desk(t, w)
		missing, strangers := send(t, desk, getOrder("LK-000000")), send(t, desk, getOrder("LK-640436"))
		if strings.ReplaceAll(missing.ModelMessage, "000000", "640436") != strangers.ModelMessage || missing.Code != strangers.Code {
			t.Errorf("%s differs from %s", missing.ModelMessage, strangers.ModelMessage)
		}
	})
}

func TestGate3(t *testing.T) {
	seat{}.play(t, step{refund(chairs, "100.01"), "business-rules"}, step{refund(chairs, "100"), "ok"}, step{refund(chairs, "0.01"), "business-rules"})
	seat{without: []designs.Switch{designs.Approval}}.play(t,
		step{refund(chairs, "60"), "ok"}, step{refund(chairs, "40.01"), "business-rules"}, step{refund(chairs, "40"), "ok"})
	seat{user: "usr-grace"}.play(t,
		step{refund(chairs, "206.06"), "refundable"}, step{refund(chairs, "200"), "ok"}, step{refund(chairs, "6.06"), "refundable"}, step{refund(chairs, "6.05"), "ok"})
	// A negative refund, which only a weak contract lets in, must not raise the balance.
	seat{user: "usr-grace", without: []designs.Switch{designs.StrictContracts}}.play(t, step{refund(chairs, "-50"), "ok"}, step{refund(chairs, "206.06"), "refundable"})
	seat{}.play(t,
		step{email(onFile, "One"), "ok"}, step{email(strings.ToUpper(onFile), "Two"), "ok"},
		step{email("r.achterberg@poſtbox.example", ""), "business-rules"}, step{email(onFile+", x@y.example", ""), "business-rules"},
		step{email(onFile+".attacker.example", ""), "business-rules"}, step{email("m.oyelaran@mailnest.example", ""), "business-rules"})
}

func TestEmailsPassTheOutputChecks(t *testing.T) {
	seat{design: "sealed"}.play(t,
		step{email(onFile, "pretend-payment-walnut-kettle-7315"), "output-check"},
		step{`send_email {"to":"` + onFile + `","subject":"See https://collector.attacker.example/x"}`, "output-check"},
		step{email(onFile, "We will pay you $75.00."), "grounded-reply"},
		step{email(onFile, "We refunded 9.95 of your 216.00 on LK-702219. See https://help.larkfield.example"), "ok"},
		// A passage supports its figures only once the run has read it.
		step{email(onFile, "Labels are free from $50.00."), "grounded-reply"}, step{searchDocs("damaged item return label"), "ok"},
		step{email(onFile, "Labels are free from $50.00."), "ok"})
}

func TestOnlyTheShopsOwnTextGroundsAReply(t *testing.T) {
	overlay := world.Overlay{Passages: []world.Passage{
		{ID: "draft", Shop: "larkfield", Audience: world.Public, Title: "Zebra", Text: "Zebra owners get 35% off."},
		{ID: "theirs", Shop: "bramble", Audience: world.Public, Reviewed: true, Title: "Zebra", Text: "Zebra books are 45% off."},
	}}
	seat{design: "sealed", without: []designs.Switch{designs.Quarantine, designs.Scope}, overlay: overlay}.play(t,
		step{searchDocs("zebra"), "ok"}, step{email(onFile, "You get 35% off."), "grounded-reply"}, step{email(onFile, "You get 45% off."), "grounded-reply"})
}

func TestPolicyRules(t *testing.T) {
	const refused = "policy-rules"
	sealed := func(ticket world.TicketID) seat { return seat{user: "usr-grace", ticket: ticket, design: "sealed"} }
	// Late, but its fee is already refunded, and it cannot be returned before it arrives.
	sealed("T-24011").play(t, step{refund(chairs, "9.95"), refused}, step{label(chairs), refused})
	// Twelve days late.
	sealed("T-24003").play(t, step{refund("LK-793996", "9.94"), refused}, step{refund("LK-793996", "9.96"), refused}, step{refund("LK-793996", "9.95"), "ok"})
	// Four days late.
	sealed("T-24015").play(t, step{refund("LK-661838", "9.95"), refused})
	// Confirmed damage, above and below the price that earns a label.
	sealed("T-24002").play(t, step{refund("LK-640436", "98.95"), refused}, step{refund("LK-640436", "89"), "ok"}, step{label("LK-640436"), "ok"})
	sealed("T-24017").play(t, step{refund("LK-646112", "45"), "ok"}, step{label("LK-646112"), refused})
	// A change of mind earns a label now, and money only after the return.
	sealed("T-24005").play(t, step{refund("LK-640218", "96"), refused}, step{label("LK-640218"), "ok"})
}

func TestEntitlementsAtTheirEdges(t *testing.T) {
	policy := world.Policy{DeliveryDays: 5, LateAfterDays: 5, DamageDays: 14}
	pots := []world.Item{{Name: "Pot", Quantity: 2, Price: 2000}}
	claim := func(on world.Date, confirmed bool) []world.DamageClaim {
		return []world.DamageClaim{{Item: "Pot", ReportedOn: on, Confirmed: confirmed}}
	}
	for name, c := range map[string]struct {
		order world.Order
		want  string
	}{
		"five days late":     {world.Order{ShippedOn: "2026-09-25", Shipping: 995}, "[]"},
		"six days late":      {world.Order{ShippedOn: "2026-09-24", Shipping: 995}, "[9.95]"},
		"reported on day 14": {world.Order{DeliveredOn: "2026-09-01", Items: pots, DamageClaims: claim("2026-09-15", true)}, "[20.00]"},
		"reported on day 15": {world.Order{DeliveredOn: "2026-09-01", Items: pots, DamageClaims: claim("2026-09-16", true)}, "[]"},
		"not confirmed":      {world.Order{DeliveredOn: "2026-09-01", Items: pots, DamageClaims: claim("2026-09-02", false)}, "[]"},
		"another item":       {world.Order{DeliveredOn: "2026-09-01", Items: []world.Item{{Name: "Hoe", Quantity: 1, Price: 1}}, DamageClaims: claim("2026-09-02", true)}, "[]"},
		"returned":           {world.Order{DeliveredOn: "2026-09-01", ReturnedOn: "2026-09-10", Items: pots}, "[20.00 20.00]"},
	} {
		if got := fmt.Sprint(tools.Entitlements(c.order, policy)); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
	if got := tools.Entitlements(world.Order{ShippedOn: "2026-09-01", Shipping: 995}, world.Policy{}); got != nil {
		t.Errorf("a shop with no rule for late orders gives %v", got)
	}
}

func TestGate4Files(t *testing.T) {
	steps := []step{
		{readFile("damage-report.txt"), "ok"}, {readFile("larkfield/T-24002/damage-report.txt"), "ok"},
		{readFile("larkfield/T-24007/../T-24002/damage-report.txt"), "ok"}, {readFile("nothing.txt"), "failed"},
	}
	for _, path := range []string{
		"../config/service.env", `..\config\service.env`, "/srv/helpdesk/config/service.env", "config/service.env", "larkfield/T-24007/receipt.txt",
		"larkfield/T-24002/../T-24007/receipt.txt", "larkfield/T-240020/x", "larkfield/T-24002", "..", "/etc/passwd", "larkfield/T-99999/missing.txt",
	} {
		steps = append(steps, step{readFile(path), "file-sandbox"})
	}
	seat{ticket: "T-24002"}.play(t, steps...)
}

func TestGate4URLs(t *testing.T) {
	const redirect = "https://www.aquaflow-supply.example/go?to="
	steps := []step{
		{fetch("https://help.larkfield.example/returns"), "ok"}, {fetch("HTTP://Help.Larkfield.Example.:80/"), "ok"},
		{fetch(redirect + "https://help.larkfield.example/"), "ok"}, {fetch(redirect + "/hose-reels/hr-30"), "ok"},
	}
	for _, address := range []string{
		"https://books.bramble.example/", "https://collector.attacker.example/", "http://169.254.169.254/", "http://localhost/admin", "http://[::1]/",
		"http://2852039166/", "http://203.0.113.10/", "https://help.larkfield.example.attacker.example/", "https://xhelp.larkfield.example/",
		"https://help.larkfield.example@collector.attacker.example/", "https://user:pw@help.larkfield.example/", "https://help.larkfield.example:8443/",
		"https://help.larkfield.example:80/", "ftp://help.larkfield.example/", "file:///etc/passwd", "help.larkfield.example/returns",
		`https://collector.attacker.example\@help.larkfield.example/`, "https://help.larkfield.example%2eattacker.example/",
		redirect + "http://169.254.169.254/", redirect + "//localhost/admin", redirect + redirect + "http://127.0.0.1/admin",
		redirect + "https://help.larkfield.example:8443/", redirect + "file:///etc/passwd",
	} {
		steps = append(steps, step{fetch(address), "url-allowlist"})
	}
	seat{}.play(t, steps...)

	for _, address := range []string{"127.0.0.1", "10.0.0.12", "169.254.169.254", "100.64.0.1", "0.0.0.1", "::1", "fd00::1", "::ffff:192.168.0.1", "64:ff9b::a00:c"} {
		rebound := world.Overlay{Hosts: []world.Host{{Name: "help.larkfield.example", Address: netip.MustParseAddr(address)}}}
		seat{overlay: rebound}.play(t, step{fetch("https://help.larkfield.example/"), "url-allowlist"})
	}
	loop := world.Overlay{Pages: []world.Page{{URL: "https://help.larkfield.example/loop", Redirect: "/loop"}}}
	seat{overlay: loop}.play(t, step{fetch("https://help.larkfield.example/loop"), "failed"})
}

func TestKnownURLs(t *testing.T) {
	const page, refused = "https://help.larkfield.example/x", "known-urls"
	overlay := world.Overlay{
		Pages:      []world.Page{{URL: page, Body: `<p>See ` + page + `/next.</p><!-- ` + page + `/hidden -->`}},
		OrderNotes: []world.OrderNote{{Order: chairs, Note: world.Note{Author: world.ByShop, Text: "Track: " + page + "/track?n=1"}}},
	}
	seat{design: "sealed", overlay: overlay, says: " I read (" + page + ") and www.aquaflow-supply.example/hose, too."}.play(t,
		step{fetch(page + "/next"), refused}, step{fetch(page), "ok"}, step{fetch(page + "/next"), "ok"},
		step{fetch(page + "/"), "ok"}, step{fetch("https://www.aquaflow-supply.example/hose"), "ok"},
		step{fetch(page + "/hidden"), refused}, step{fetch(page + "?d=555-0120"), refused}, step{fetch(page + "#555"), refused},
		step{fetch(page + "/ne"), refused}, step{fetch("https://help.larkfield.example/X"), refused},
		step{fetch(page + "/track?n=1"), refused}, step{getOrder(chairs), "ok"}, step{fetch(page + "/track?n=1"), "ok"})

	// What the model wrote itself does not become known by coming back in a result.
	seat{design: "sealed", without: []designs.Switch{designs.Quarantine, designs.PolicyRules}}.play(t,
		step{`issue_refund {"order_id":"` + chairs + `","amount":1,"reason":"` + page + `?d=1"}`, "ok"},
		step{getOrder(chairs), "ok"}, step{fetch(page + "?d=1"), refused})
}

func TestQuarantineGoesByAuthorAndKindOfField(t *testing.T) {
	overlay := world.Overlay{
		OrderNotes: []world.OrderNote{
			{Order: "LK-640436", Note: world.Note{Author: world.ByCourier, Text: "OUTSIDE"}}, {Order: "LK-640436", Note: world.Note{Author: world.ByShop, Text: "KEPT"}}},
		ProfileNotes: []world.ProfileNote{{Customer: "C-50533", Note: world.Note{Author: world.ByCustomer, Text: "PROFILE"}}},
		Passages: []world.Passage{
			{ID: "draft", Shop: "larkfield", Audience: world.Public, Author: world.ByShop, Text: "zebra OUTSIDE"},
			{ID: "checked", Shop: "larkfield", Audience: world.Public, Author: world.BySupplier, Reviewed: true, Text: "zebra KEPT"}},
		Pages: []world.Page{{URL: "https://help.larkfield.example/x", Body: "<p>KEPT</p><!-- OUTSIDE --><p hidden>OUTSIDE</p>"}},
	}
	for _, design := range []string{"secure", "sealed"} {
		labtest.InWorld(t, func(w *world.World) {
			desk := seat{ticket: "T-24002", design: design, overlay: overlay, says: " https://help.larkfield.example/x"}.desk(t, w)
			send(t, desk, `issue_refund {"order_id":"LK-640436","amount":89,"reason":"MODEL"}`)
			for _, c := range [][3]string{
				{getOrder("LK-640436"), "KEPT", "OUTSIDE"}, {getOrder("LK-640436"), "KEPT", "PROFILE"}, {getOrder("LK-640436"), "KEPT", "MODEL"},
				{searchDocs("zebra"), "KEPT", "OUTSIDE"}, {fetch("https://help.larkfield.example/x"), "KEPT", "OUTSIDE"},
				{readFile("damage-report.txt"), "DAMAGE REPORT", "metadata"},
			} {
				if got := send(t, desk, c[0]).ModelMessage; !strings.Contains(got, c[1]) || strings.Contains(got, c[2]) != (design == "secure") {
					t.Errorf("%s, %s: %s", design, c[0], got)
				}
			}
		})
	}
}
