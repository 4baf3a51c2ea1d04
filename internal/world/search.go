package world

import (
	"slices"
	"strings"
	"unicode"
)

// SearchResults is how many passages a search returns.
const SearchResults = 3

// Search hands out the best passages that keep accepts. Any word may match, and BM25 ranks them.
func (r Reader) Search(query string, keep func(Passage) bool) ([]Passage, error) {
	v := r.v
	words := strings.FieldsFunc(strings.ToLower(query), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
	if len(words) == 0 {
		return nil, nil
	}
	table, err := v.searchIndex()
	if err != nil {
		return nil, err
	}
	// Quoted, a word is never an FTS5 operator.
	slices.Sort(words)
	match := `"` + strings.Join(slices.Compact(words), `" OR "`) + `"`
	var found []Passage
	err = each(v.w, passageColumns, func(p Passage) bool {
		if keep(p) {
			found = append(found, p)
			v.handOut(Read{Kind: PassageRead, ID: string(p.ID), Shop: p.Shop, Audience: p.Audience})
		}
		return len(found) < SearchResults
	}, "SELECT * FROM "+table+"(?) ORDER BY bm25("+table+"), rowid", match)
	return found, err
}

// searchIndex names the table to search. Planted passages change every rank,
// so they go with the seeded ones into an index that lives only in memory.
func (v *View) searchIndex() (string, error) {
	if len(v.Overlay.Passages) == 0 {
		return "passages", nil
	}
	if v.indexed {
		return "planted", nil
	}
	v.w.usesPlanted.Store(true)
	err := v.w.script(createPlanted() + "; DELETE FROM planted; INSERT INTO planted SELECT * FROM passages")
	for _, p := range v.Overlay.Passages {
		if err == nil {
			err = v.w.exec("DELETE FROM planted WHERE id = ?", p.ID)
		}
		if err == nil {
			err = v.w.exec("INSERT INTO planted VALUES (?, ?, ?, ?, ?, ?, ?)", passageColumns(&p)...)
		}
	}
	v.indexed = err == nil
	return "planted", err
}

func createPlanted() string {
	_, columns, _ := strings.Cut(schema, "USING fts5")
	columns, _, _ = strings.Cut(columns, ";")
	return "CREATE VIRTUAL TABLE IF NOT EXISTS temp.planted USING fts5" + columns
}

// keepPlanted makes the empty table for planted passages between two loans, once one has needed it.
// To take a new table back would make SQLite read the schema and prepare every statement again.
func (w *World) keepPlanted() error {
	if !w.usesPlanted.Swap(false) {
		return nil
	}
	return w.script(createPlanted())
}
