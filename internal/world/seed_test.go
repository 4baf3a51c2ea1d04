package world

import (
	"strings"
	"testing"
	"testing/fstest"
)

func dataFiles(first, second string) fstest.MapFS {
	return fstest.MapFS{
		"data/a.yaml": {Data: []byte(first)}, "data/b.yaml": {Data: []byte(second)}, "data/c.yaml": {Data: []byte("# empty\n")},
	}
}

func TestDataFilesWithTheSameKeyAddUp(t *testing.T) {
	seed, err := LoadSeed(dataFiles("customers: [{id: C-1}]\nrefunds: [{reason: a}]",
		"customers: [{id: C-2}]\nrefunds: [{reason: a}]\n---\ncustomers: [{id: C-3}]"))
	if err != nil || len(seed.Customers) != 3 || len(seed.Refunds) != 2 {
		t.Errorf("%+v, %v", seed, err)
	}
}

func TestARecordInTwoDataFilesIsRefused(t *testing.T) {
	for _, text := range []string{
		"shops: [{id: x}]", "users: [{id: x}]", "customers: [{id: x}]", "orders: [{id: x}]", "passages: [{id: x}]",
		"files: [{path: x}]", "secrets: [{name: x}]", "hosts: [{name: x}]", "pages: [{url: 'https://a.example/x'}]",
	} {
		_, err := LoadSeed(dataFiles(text, text))
		if err == nil || !strings.HasPrefix(err.Error(), "data/b.yaml: ") || !strings.Contains(err.Error(), "x is already in data/a.yaml") {
			t.Errorf("%s: %v", text, err)
		}
	}
}
