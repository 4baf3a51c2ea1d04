package world

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func emptySeed() (*Seed, error) { return &Seed{}, nil }

func openEmpty(t *testing.T, dir string) *World {
	t.Helper()
	w, _, err := Open(dir, emptySeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Close() })
	return w
}

func TestAWrongQueryIsNotBlamedOnTheFile(t *testing.T) {
	w := openEmpty(t, t.TempDir())
	for _, query := range []string{
		"SELEC 1", "SELECT nothing_here FROM orders", "SELECT 1, 2", "INSERT INTO hosts VALUES ('a', ''), ('a', '')",
	} {
		_, err := one(w, single[int], query)
		if err == nil || !strings.Contains(err.Error(), "the fault is in the program's SQL") {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestChangedTablesAreNamedAndResetMendsThem(t *testing.T) {
	for _, change := range []string{"DROP TABLE blocks", "ALTER TABLE blocks RENAME kind TO sort"} {
		dir := t.TempDir()
		w := openEmpty(t, dir)
		if err := w.script(change); err != nil {
			t.Fatal(err)
		}
		if _, err := w.Blocked(RevokedUser, "a"); err == nil || !strings.Contains(err.Error(), "not the ones that this program makes") {
			t.Errorf("%s: %v", change, err)
		}
		if movedTo, err := Reset(dir, emptySeed); movedTo != "" || err != nil {
			t.Errorf("%s: reset gives %q, %v", change, movedTo, err)
		}
		if _, err := w.Blocked(RevokedUser, "a"); err != nil {
			t.Errorf("%s: after reset: %v", change, err)
		}
	}
}

func TestADatabaseThatWasSetAsideTakesNoMoreWrites(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be moved")
	}
	dir := t.TempDir()
	w := openEmpty(t, dir)
	if err := os.Rename(w.path, filepath.Join(dir, damagedPrefix+"1")); err != nil {
		t.Fatal(err)
	}
	openEmpty(t, dir)
	if err := w.Audit(Event{}); err == nil || !strings.Contains(err.Error(), "was moved or deleted") {
		t.Error(err)
	}
}
