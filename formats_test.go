package main

import (
	"compress/gzip"
	"io"
	"os"
	"testing"

	"support-assistant/internal/labtest"
)

// The file was made by the program, and must never be made again: it stands for what users have stored.
func TestADatabaseOfTheFirstFormatOpensWhole(t *testing.T) {
	l := newLab(t)
	packed := labtest.Must(os.Open("testdata/formats/helpdesk-v1.sqlite.gz"))(t)
	defer packed.Close()
	stored := labtest.Must(io.ReadAll(labtest.Must(gzip.NewReader(packed))(t)))(t)
	labtest.Must(0, os.WriteFile(l.database(), stored, 0o600))(t)

	l.expect("changes", 0, "refunds: 2\nreturn_labels: 1\n")
	l.expect("review AP-0001", 0, "Text from outside the shop")
	l.expect("approve AP-0001 --as usr-sam --reason fine", 0, "executed as RF-0003")
	l.expect("audit --run R-0002", 0, "issue_refund")
	l.expect("incident status", 0, "usr-omar is revoked")
	l.expect("run TASK-01", 2, "has been forgotten")
	l.expect("run TASK-04", 0, "Task success: True")
}
