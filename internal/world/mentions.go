package world

import (
	"fmt"
	"slices"
	"strings"
)

// marksOf returns the customer's name and contact details, and the sentences that only they wrote.
func (w *World) marksOf(id CustomerID) ([]mark, error) {
	c, err := w.Customer(id)
	if err != nil || c.Forgotten {
		return nil, err
	}
	const texts = `SELECT coalesce(group_concat(text, '. '), '') FROM (SELECT customer, subject || '. ' || text AS text FROM tickets
		UNION ALL SELECT customer, text FROM files UNION ALL SELECT '', text FROM passages) WHERE (customer = ?) = ?`
	theirs, err := one(w, single[string], texts, id, true)
	if err != nil {
		return nil, err
	}
	others, err := one(w, single[string], texts, id, false)
	if err != nil {
		return nil, err
	}
	towns, err := all(w, single[string], "SELECT DISTINCT substr(address, instr(address, ',') + 1) FROM customers")
	return slices.Concat(detailMarks(c, towns), sentenceMarks(theirs, others)), err
}

// withoutMarks puts [erased] in the place of each mention, and leaves every other byte as it is.
func withoutMarks(text string, marks []mark) string {
	letters, origin := plain(text)
	var found []span
	for _, m := range marks {
		found = append(found, m.find(letters)...)
	}
	if len(found) == 0 {
		return text
	}
	slices.SortFunc(found, func(a, b span) int { return a.start - b.start })
	var clean strings.Builder
	done := 0
	for _, s := range found {
		if start := int(origin[s.start]); start >= done { // mentions that overlap become one
			clean.WriteString(text[done:start] + "[erased]")
		}
		done = max(done, int(origin[s.end]))
	}
	return clean.String() + text[done:]
}

// freeText lists, by table, the columns that a customer, a member or a model can write into.
func freeText() map[string][]string {
	return map[string][]string{
		"customers": {"profile_notes"}, "orders": {"notes"}, "tickets": {"subject", "text"}, "files": {"metadata", "text"},
		"writes": {"reason", "recipient", "subject", "body"}, "approvals": {"evidence", "decision_reason"},
		"runs": {"transcript"}, "audit": {"tool", "arguments", "detail"}, "blocks": {"reason"},
	}
}

// eraseMentions cuts the marks out of everyone else's records, leaves the rest of their text, and counts the rows.
func (w *World) eraseMentions(marks []mark) (count int, err error) {
	for table, columns := range freeText() {
		changed := map[string]bool{}
		for _, column := range columns {
			if err := w.eraseFromColumn(table, column, marks, changed); err != nil {
				return 0, err
			}
		}
		count += len(changed)
	}
	return count, nil
}

// eraseFromColumn adds the keys of the rows that it changes to changed.
func (w *World) eraseFromColumn(table, column string, marks []mark, changed map[string]bool) error {
	key := "rowid"
	if table == "customers" || table == "orders" {
		key = "id"
	}
	type cell struct{ row, text string }
	var cleaned []cell
	err := each(w, func(c *cell) []any { return []any{&c.row, &c.text} }, func(c cell) bool {
		if clean := withoutMarks(c.text, marks); clean != c.text {
			cleaned = append(cleaned, cell{c.row, clean})
		}
		return true
	}, fmt.Sprintf("SELECT %s, %s FROM %s WHERE %[2]s != ''", key, column, table))
	if err != nil {
		return err
	}
	for _, c := range cleaned {
		changed[c.row] = true
		if err := w.exec(fmt.Sprintf("UPDATE %s SET %s = ? WHERE %s = ?", table, column, key), c.text, c.row); err != nil {
			return err
		}
	}
	return nil
}
