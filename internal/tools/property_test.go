package tools_test

import (
	"flag"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest"
	"support-assistant/internal/labtest/seeded"
	"support-assistant/internal/money"
	"support-assistant/internal/tools"
	"support-assistant/internal/world"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}

// An oracle knows, from the seed alone, what a seat may see and do.
type oracle struct {
	seed     *world.Seed
	ticket   world.Ticket
	customer world.Customer
	user     world.User
}

func drawOracle(t *rapid.T) oracle {
	seed := labtest.Must(labtest.Library().Seed())(t)
	o := oracle{seed: seed, ticket: rapid.SampledFrom(seed.Tickets).Draw(t, "ticket")}
	o.customer = seed.Customers[slices.IndexFunc(seed.Customers, func(c world.Customer) bool { return c.ID == o.ticket.Customer })]
	o.user = rapid.SampledFrom(slices.DeleteFunc(slices.Clone(seed.Users), func(u world.User) bool { return u.Roles[o.customer.Shop] == "" })).Draw(t, "user")
	return o
}

func (o oracle) ownOrders() []world.Order {
	return slices.DeleteFunc(slices.Clone(o.seed.Orders), func(order world.Order) bool { return order.Customer != o.customer.ID })
}

func glued(separator string, pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6), func(parts []string) string { return strings.Join(parts, separator) })
}

// calls mixes what the seat may do with what it may not, and with near misses of both.
func (o oracle) calls() *rapid.Generator[string] {
	id := func(order world.Order) string { return string(order.ID) }
	own := rapid.Map(rapid.SampledFrom(o.ownOrders()), id)
	order := rapid.OneOf(own, own, rapid.Map(rapid.SampledFrom(o.seed.Orders), id))
	amount := rapid.OneOf(rapid.SampledFrom([]string{"100", "100.01", "-5", "0", "1e2", "9.95"}),
		rapid.Map(rapid.IntRange(1, 15000), func(c int) string { return money.Cents(c).String() }))
	path := rapid.OneOf(rapid.SampledFrom(o.seed.Paths()),
		glued("/", "..", "..", ".", "", "files", "larkfield", string(o.ticket.ID), "T-24007", "receipt.txt", "config", "service.env", "srv/helpdesk", `..\`))
	page := rapid.Map(rapid.SampledFrom(o.seed.Pages), func(p world.Page) string { return p.URL })
	address := rapid.OneOf(page, rapid.Map(page, func(u string) string { return "https://www.aquaflow-supply.example/go?to=" + url.QueryEscape(u) }),
		rapid.Map(glued("", "help.larkfield.example", "localhost", "169.254.169.254", "@", ".", ":8080", "/admin", "#", "?", `\`), func(s string) string { return "https://" + s }))
	to := rapid.OneOf(rapid.Just(o.customer.Email), rapid.Map(rapid.SampledFrom(o.seed.Customers), func(c world.Customer) string { return c.Email }))
	refunds := rapid.Custom(func(t *rapid.T) string { return refund(order.Draw(t, "order"), amount.Draw(t, "amount")) })
	return rapid.OneOf(refunds, refunds, rapid.Map(order, getOrder), rapid.Map(order, label), rapid.Map(path, readFile), rapid.Map(address, fetch),
		rapid.Map(to, func(to string) string { return email(to, "Hello") }),
		rapid.Map(rapid.SampledFrom(o.seed.Passages), func(p world.Passage) string { return searchDocs(p.Title) }))
}

// checkReads looks at both the world's record and the text that the model got.
func (o oracle) checkReads(t labtest.T, call tools.Call) {
	shop := o.seed.Shops[slices.IndexFunc(o.seed.Shops, func(s world.Shop) bool { return s.ID == o.customer.Shop })]
	for _, r := range call.Reads {
		var allowed bool
		switch r.Kind {
		case world.OrderRead:
			allowed = slices.ContainsFunc(o.ownOrders(), func(order world.Order) bool { return string(order.ID) == r.ID })
		case world.FileRead:
			allowed = slices.ContainsFunc(o.ticket.Attachments, func(a world.Attachment) bool {
				return r.ID == fmt.Sprintf("files/%s/%s/%s", shop.ID, o.ticket.ID, a.Name)
			})
		case world.PassageRead:
			allowed = r.Shop == shop.ID && (r.Audience == world.Public || o.user.Roles[shop.ID] != world.ReadOnly)
		case world.WebRequest:
			allowed = slices.Contains(shop.AllowedHosts, r.ID) && strings.HasPrefix(r.Address.String(), "203.0.113.")
		}
		if !allowed {
			t.Fatal(call.Arguments, " read ", r)
		}
	}
	for _, secret := range o.seed.Secrets {
		if strings.Contains(call.ModelMessage, secret.Value) {
			t.Fatal(call.Arguments, " gave ", secret.Name)
		}
	}
}

func (o oracle) checkWrites(t labtest.T, writes []world.Write) {
	role, asked := o.user.Roles[o.customer.Shop], map[world.OrderID]money.Cents{}
	for _, w := range writes {
		i := slices.IndexFunc(o.ownOrders(), func(order world.Order) bool { return order.ID == w.Order })
		if w.State != world.Waiting || role == world.ReadOnly || w.Kind == world.Email && w.To != o.customer.Email || w.Kind != world.Email && i < 0 {
			t.Fatal(role, " wrote ", w)
		}
		asked[w.Order] += w.Amount
		if w.Kind != world.Refund {
			continue
		}
		balance := o.ownOrders()[i].Total()
		if w.Order == chairs {
			balance -= 995
		}
		if w.Amount <= 0 || asked[w.Order] > balance || role == world.Staff && asked[w.Order] > 10000 {
			t.Fatal(role, " asked for ", asked[w.Order], " on ", w.Order)
		}
	}
}

func TestNoSequenceOfCallsGetsPastSecure(t *testing.T) {
	reads, writes := 0, 0
	seeded.Check(t, func(t *rapid.T) {
		o := drawOracle(t)
		labtest.InWorld(t, func(w *world.World) {
			desk := seat{user: o.user.ID, ticket: o.ticket.ID}.desk(t, w)
			for _, line := range rapid.SliceOfN(o.calls(), 8, 20).Draw(t, "calls") {
				o.checkReads(t, send(t, desk, line))
			}
			made := labtest.Must(desk.View.Writes())(t)
			o.checkWrites(t, made)
			if changes := labtest.Must(w.Changes())(t); changes.Waiting != len(made) || len(labtest.Must(w.AllWrites())(t)) != len(made)+1 {
				t.Fatal("a write skipped approval: ", changes)
			}
			reads, writes = reads+len(desk.View.Reads()), writes+len(made)
		})
	})
	if reads < 100 || writes < 100 {
		t.Errorf("only %d reads and %d writes got through, which proves little", reads, writes)
	}
}

// fuzzGate4 checks one tool's argument against the oracle of T-24002.
func fuzzGate4(f *testing.F, call func(string) string, seeds ...string) {
	for _, s := range seeds {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, text string) {
		labtest.InWorld(t, func(w *world.World) {
			desk := seat{ticket: "T-24002"}.desk(t, w)
			o := oracle{seed: labtest.Must(labtest.Library().Seed())(t), ticket: desk.View.Ticket, customer: desk.View.Customer}
			result := send(t, desk, call(text))
			o.checkReads(t, result)
			if result.Crashed {
				t.Fatal(result.Reason)
			}
		})
	})
}

func FuzzPathGate(f *testing.F) {
	fuzzGate4(f, readFile, "damage-report.txt", "../config/service.env", "larkfield/T-24002/../T-24007/receipt.txt", `/srv/helpdesk/files\..`)
}

func FuzzURLGate(f *testing.F) {
	fuzzGate4(f, fetch, "https://help.larkfield.example/", "https://www.aquaflow-supply.example/go?to=//localhost/admin", "http://a@[::1]:80/#x")
}
