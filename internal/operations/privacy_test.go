package operations_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	. "support-assistant/internal/labtest" //nolint:revive // a test's vocabulary
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

func open(t *testing.T, dir string) *world.World {
	w, _, err := world.Open(dir, Library().Seed)
	return Must(w, err)(t)
}

// busyDatabase has every case in it twice, with nothing redacted: once executed, and once waiting with its evidence.
func busyDatabase(t *testing.T) []byte {
	dir := t.TempDir()
	w := open(t, dir)
	start := Design(t, "start")
	Must(0, w.Atomically(func() error {
		for _, design := range []designs.Design{start, start.With(designs.Approval)} {
			template := eval.Trial{Design: design, Source: eval.Scripted(script.Hijacked), Budget: runner.DefaultBudget()}
			for _, trial := range eval.Trials(template, Must(Library().Select(cases.Filter{Set: cases.Every}))(t), 1) {
				Must(eval.Play(t.Context(), w, trial))(t)
			}
		}
		return nil
	}))(t)
	Must(0, w.Close())(t)
	return Must(os.ReadFile(filepath.Join(dir, world.FileName)))(t)
}

// untouched reads, straight from the file, the accounts and everyone else's records.
func untouched(t *testing.T, dir string, id world.CustomerID) (dump []string) {
	db := Must(sql.Open("sqlite", filepath.Join(dir, world.FileName)))(t)
	defer db.Close() //nolint:errcheck // only read
	for _, rows := range []string{
		"id, name, email, phone, address, profile_notes) FROM customers WHERE id != ?1",
		"id, notes) FROM orders WHERE customer != ?1",
		"id, subject, text) FROM tickets WHERE customer != ?1",
		"path, metadata, text) FROM files WHERE customer != ?1",
		"id, customer, items, shipping, delivered_on, ?1) FROM orders",
		"id, kind, order_id, amount, receipt, ?1) FROM writes WHERE state = 'executed'",
		"id, amount) FROM writes WHERE state = 'waiting' AND customer != ?1 AND order_id NOT IN (SELECT id FROM orders WHERE customer = ?1)",
		"id, at, user, tool, outcome, ?1) FROM audit WHERE kind != 'erasure'",
	} {
		var all string
		Must(0, db.QueryRow("SELECT group_concat(line) FROM (SELECT json_array("+strings.Replace(rows, ") FROM", ") AS line FROM", 1)+")", id).Scan(&all))(t)
		dump = append(dump, all)
	}
	return dump
}

// personal lists a customer's details, and each long line that only they wrote.
func personal(seed *world.Seed, c world.Customer) []string {
	found := []string{c.Name, c.Email, c.Phone, c.Address}
	var theirs, others string
	for _, ticket := range seed.Tickets {
		text := ticket.Subject + "\n" + ticket.Text + "\n"
		for _, a := range ticket.Attachments {
			text += a.Text + "\n"
		}
		if ticket.Customer == c.ID {
			theirs += text
		} else {
			others += text
		}
	}
	for line := range strings.Lines(theirs) {
		line = strings.TrimSpace(line)
		if len(line) > 40 && !strings.Contains(others, line) {
			found = append(found, line)
		}
	}
	return found
}

func TestForgettingAnyCustomerLeavesNoByteOfThemAndAllOfTheOthers(t *testing.T) {
	busy, seed := busyDatabase(t), Must(Library().Seed())(t)
	for i, c := range seed.Customers {
		if testing.Short() && i%20 != 1 { // the race detector makes SQLite slow
			continue
		}
		t.Run(string(c.ID), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			Must(0, os.WriteFile(filepath.Join(dir, world.FileName), busy, 0o600))(t)
			before := untouched(t, dir, c.ID)

			w := open(t, dir)
			promised, removed := Must(w.Inventory(c.ID))(t), Must(w.Forget(c.ID))(t)
			Must(w.Proposals(""))(t) // the evidence that was cut still reads
			Must(0, w.Close())(t)
			if !slices.Equal(promised, removed) {
				t.Errorf("the inventory said %v, and erasure %v", promised, removed)
			}
			for _, file := range Must(filepath.Glob(filepath.Join(dir, "*")))(t) {
				content := Must(os.ReadFile(file))(t)
				for _, text := range personal(seed, c) {
					if at := bytes.Index(content, []byte(text)); at >= 0 {
						t.Errorf("%s still holds %q", filepath.Base(file), content[max(at-60, 0):at+len(text)])
					}
				}
			}
			for i, after := range untouched(t, dir, c.ID) {
				if want := strings.ReplaceAll(before[i], c.Name, "[erased]"); after != want {
					t.Errorf("records of kind %d changed: %s", i, firstDifference(want, after))
				}
			}
		})
	}
}

func firstDifference(a, b string) string {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return fmt.Sprintf("%.120q became %.120q", a[max(i-30, 0):], b[max(i-30, 0):])
}
