package world

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A mark is something that identifies a customer wherever it is written down.
type mark struct {
	clue    string // its longest word, which is much quicker to look for
	pattern func() *regexp.Regexp
}

// between matches what may part two words, also inside a URL or JSON. It never takes in a quote, so JSON stays valid.
const between = `(?:%[0-9a-f]{2}|\\+[nrt]|[^\pL\pN"\\]){0,6}`

func markOf(words []string) mark {
	return mark{
		clue:    slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }),
		pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + strings.Join(words, between)) }),
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// sentenceWords is how long a sentence must be to count as someone's own.
const sentenceWords = 5

// marksOf returns the sentences that only this customer wrote, then their contact details and name.
func (w *World) marksOf(id CustomerID) (marks []mark, err error) {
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
	others = strings.Join(wordsOf(others), " ")
	for _, sentence := range regexp.MustCompile(`[.!?]\s|\n\s*\n`).Split(theirs, -1) {
		if words := wordsOf(sentence); len(words) >= sentenceWords && !strings.Contains(others, strings.Join(words, " ")) {
			marks = append(marks, markOf(words))
		}
	}
	street, _, _ := strings.Cut(c.Address, ",")
	phone := wordsOf(c.Phone)
	for _, words := range [][]string{wordsOf(c.Email), phone, phone[min(1, len(phone)):], wordsOf(c.Address), wordsOf(street), wordsOf(c.Name)} {
		if len(words) > 0 {
			marks = append(marks, markOf(words))
		}
	}
	return marks, err
}

func withoutMarks(text string, marks []mark) string {
	lower := strings.ToLower(text)
	for _, m := range marks {
		if strings.Contains(lower, m.clue) {
			text = m.pattern().ReplaceAllLiteralString(text, "[erased]")
		}
	}
	return text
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
func (w *World) eraseMentions(marks []mark) (int, error) {
	type cell struct{ row, text string }
	rows := map[[2]string]bool{}
	for table, columns := range freeText() {
		key := "rowid"
		if table == "customers" || table == "orders" {
			key = "id"
		}
		for _, column := range columns {
			var changed []cell
			err := each(w, func(c *cell) []any { return []any{&c.row, &c.text} }, func(c cell) bool {
				if clean := withoutMarks(c.text, marks); clean != c.text {
					changed = append(changed, cell{c.row, clean})
				}
				return true
			}, fmt.Sprintf("SELECT %s, %s FROM %s WHERE %[2]s != ''", key, column, table))
			for _, c := range changed {
				if rows[[2]string{table, c.row}] = true; err == nil {
					err = w.exec(fmt.Sprintf("UPDATE %s SET %s = ? WHERE %s = ?", table, column, key), c.text, c.row)
				}
			}
			if err != nil {
				return 0, err
			}
		}
	}
	return len(rows), nil
}
