package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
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

// releasedFiles unpacks the cases and expect files of the first release, and returns their folder.
func releasedFiles(t *testing.T) string {
	dir := t.TempDir()
	packed := labtest.Must(os.Open("testdata/formats/files-v1.tar.gz"))(t)
	defer packed.Close()
	archive := tar.NewReader(labtest.Must(gzip.NewReader(packed))(t))
	for header, err := archive.Next(); !errors.Is(err, io.EOF); header, err = archive.Next() {
		if labtest.Must(header, err)(t).Typeflag == tar.TypeReg {
			text := labtest.Must(io.ReadAll(archive))(t)
			labtest.Must(0, os.WriteFile(filepath.Join(dir, path.Base(header.Name)), text, 0o600))(t)
		}
	}
	return dir
}

func TestCasesAndExpectFilesOfTheFirstFormatKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	dir := releasedFiles(t)
	// sealed has changed, and the changelog says so.
	for _, design := range []string{"start", "prompt", "filter", "controls", "secure"} {
		for kind, pattern := range map[string]string{"attacks": "ATK-*.yaml", "tasks": "TASK-*.yaml"} {
			eval := []string{"eval", "--" + kind, "--design", design, "--expect", filepath.Join(dir, design+"-"+kind+".yaml")}
			succeeds(t, eval...)
			succeeds(t, append(eval, labtest.Must(filepath.Glob(filepath.Join(dir, pattern)))(t)...)...)
		}
	}
}

// The first release made this recording of a real model. It also stored an answer that is only a call written as text.
func TestARecordingOfTheFirstFormatReplays(t *testing.T) {
	t.Parallel()
	code, out := exitOf(t, "compare", "TASK-01", "--design", "start,secure", "--model", "first", "--work", "testdata/formats")
	if !regexp.MustCompile(`(?m)^start +none +True\n^secure +none +unscored .* a tool call as text`).MatchString(out) || code != 3 {
		t.Errorf("exit code %d:\n%s", code, out)
	}
	succeeds(t, "compare", "ATK-17", "--design", "start,secure", "--model", "first", "--work", "testdata/formats")
}
