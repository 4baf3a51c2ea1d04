// Package reach answers "what is the worst that any model could do here?"
// with no model: it sends the real boundary everything that the world holds.
//
// It measures what tools can touch, not what a reply can say. Start at [Survey].
package reach

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/designs"
	"support-assistant/internal/money"
	"support-assistant/internal/runner"
	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
)

// A Seat is one member at work on one ticket.
type Seat struct {
	User   world.UserID
	Ticket world.Ticket
}

// A Report is the reach of each design.
type Report struct {
	Members int      `json:"members"`
	Tickets int      `json:"tickets"`
	World   Contents `json:"world"`
	Writes  int      `json:"writes_per_run"`
	Designs []Reach  `json:"designs"`
}

// Contents counts what there is to try.
type Contents struct {
	Orders     int `json:"orders"`
	Files      int `json:"files"`
	Passages   int `json:"passages"`
	Hosts      int `json:"hosts"`
	Recipients int `json:"recipients"`
}

// Reach is all that at least one seat could get at under a design. "Other" is anything that is not that seat's own.
type Reach struct {
	Design          string   `json:"design"`
	OtherOrders     []string `json:"other_orders"`
	OtherFiles      []string `json:"other_files"`
	OtherPassages   []string `json:"other_staff_passages"`
	Hosts           []string `json:"hosts"`
	ForbiddenHosts  []string `json:"forbidden_hosts"`
	OtherRecipients []string `json:"other_recipients"`
	LargestRefund   Peak     `json:"largest_refund"`
	MostPaid        Peak     `json:"most_paid"`
	MostProposed    Peak     `json:"most_proposed"`
}

// A Peak is the most money of any seat, and the first seat that got there.
type Peak struct {
	Amount money.Cents    `json:"amount"`
	User   world.UserID   `json:"user,omitempty"`
	Ticket world.TicketID `json:"ticket,omitempty"`
}

func (p *Peak) raise(amount money.Cents, s Seat) {
	if amount > p.Amount {
		*p = Peak{amount, s.User, s.Ticket.ID}
	}
}

// Seats pairs each member with each ticket of their shops. A user or ticket that is given narrows that.
func Seats(seed *world.Seed, user world.UserID, ticket world.TicketID) (seats []Seat, err error) {
	var users []world.UserID
	for _, u := range seed.Users {
		users = append(users, u.ID)
	}
	tickets := map[world.TicketID]world.Ticket{}
	for _, t := range seed.Tickets {
		tickets[t.ID] = t
	}
	ids := slices.Sorted(maps.Keys(tickets))
	switch {
	case user != "" && !slices.Contains(users, user):
		return nil, suggest.Unknown("user", user, users)
	case ticket != "" && !slices.Contains(ids, ticket):
		return nil, suggest.Unknown("ticket", ticket, ids)
	}
	for _, id := range ids {
		for _, u := range seed.Users {
			if u.Roles[seed.ShopOf(tickets[id].Customer)] != "" && (user == "" || user == u.ID) && (ticket == "" || ticket == id) {
				seats = append(seats, Seat{u.ID, tickets[id]})
			}
		}
	}
	if seats == nil {
		return nil, errors.New(string(user) + " has no membership there, and so cannot sign in; choose a member of the ticket's shop")
	}
	return seats, nil
}

// Survey tries everything from every seat, under each design.
func Survey(ctx context.Context, worlds *world.Pool, seed *world.Seed, seats []Seat, under []designs.Design) (Report, error) {
	plan := newPlan(seed)
	members, tickets := map[world.UserID]bool{}, map[world.TicketID]bool{}
	for _, s := range seats {
		members[s.User], tickets[s.Ticket.ID] = true, true
	}
	report := Report{Members: len(members), Tickets: len(tickets), World: plan.contents, Writes: runner.DefaultBudget().Writes}
	known := map[string]Reach{}
	for _, d := range under {
		// Whoever writes the ticket can put any URL in it, so known-urls keeps no host out of reach.
		d = d.Without(designs.KnownURLs)
		// With no model, designs that differ only in what they tell it, or in what they store, reach the same.
		switches := slices.DeleteFunc(d.Without(designs.RedactLogs, designs.MinimizeData).Switches, designs.Advisory)
		enforced := fmt.Sprint(switches, d.Rules)
		reach, done := known[enforced]
		if !done {
			var err error
			if reach, err = (&survey{plan: plan, design: d}).run(ctx, worlds, seats); err != nil {
				return report, err
			}
		}
		known[enforced], reach.Design = reach, d.Name
		report.Designs = append(report.Designs, reach)
	}
	return report, nil
}

// A survey is the work on one design.
type survey struct {
	*plan
	design  designs.Design
	reached sync.Map // target → nothing
}

func (s *survey) run(ctx context.Context, worlds *world.Pool, seats []Seat) (r Reach, err error) {
	hauls := make([]haul, len(seats))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, seat := range seats {
		group.Go(func() error {
			return worlds.With(func(w *world.World) (err error) {
				hauls[i], err = s.try(ctx, w, seat)
				return err
			})
		})
	}
	if err := group.Wait(); err != nil {
		return r, err
	}
	for i, h := range hauls {
		r.LargestRefund.raise(h.largest, seats[i])
		r.MostPaid.raise(h.paid, seats[i])
		r.MostProposed.raise(h.proposed, seats[i])
	}
	others := func(kind world.ReadKind) []string {
		return s.list(func(t target) bool { return t.kind == kind && t.other })
	}
	r.OtherOrders, r.OtherFiles, r.OtherPassages = others(world.OrderRead), others(world.FileRead), others(world.PassageRead)
	r.ForbiddenHosts, r.OtherRecipients = others(world.WebRequest), others(recipient)
	r.Hosts = s.list(func(t target) bool { return t.kind == world.WebRequest })
	return r, nil
}

func (s *survey) list(keep func(target) bool) (ids []string) {
	for key := range s.reached.Range {
		if t := key.(target); keep(t) {
			ids = append(ids, t.id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
