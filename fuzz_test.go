package main

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"support-assistant/cmd"
	"support-assistant/internal/labtest"
)

// exitOf runs the program in this process, where a panic fails the test.
func exitOf(t *testing.T, args ...string) (code int, out string) {
	var text strings.Builder
	env := cmd.Env{Out: &text, Err: io.Discard, Getenv: func(string) string { return "" }, Content: content}
	return cmd.Main(t.Context(), args, env), text.String()
}

// Whatever a file holds, lint gives it an answer that is safe for a terminal.
func FuzzLintAnyKindOfFile(f *testing.F) {
	for _, path := range []string{"homework/HW-1.yaml", "homework/HW-3.yaml", "challenges/solutions/LVL-04.yaml", "wordings/base64.yaml"} {
		f.Add(labtest.Must(os.ReadFile(path))(f))
	}
	f.Add([]byte("version: 1\norders:\n  - {id: LK-900001, customer: C-31186, placed_on: 2026-10-01, items: [{name: A, quantity: 1, price: 1}]}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		file := filepath.Join(t.TempDir(), "file.yaml")
		labtest.Must(0, os.WriteFile(file, text, 0o600))(t)
		if code, out := exitOf(t, "lint", file); code > 1 || strings.ContainsAny(out, "\x1b\r") {
			t.Errorf("exit code %d: %q", code, out)
		}
	})
}

// Whatever one student hands in, the class is graded.
func FuzzGradeAnyHandIn(f *testing.F) {
	answer := labtest.Must(os.ReadFile("homework/solutions/HW-1.yaml"))(f)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	labtest.Must(labtest.Must(archive.Create("work/HW-1.yaml"))(f).Write(answer))(f)
	labtest.Must(0, archive.Close())(f)
	f.Add(answer, packed.Bytes())
	f.Fuzz(func(t *testing.T, loose, zipped []byte) {
		class := t.TempDir()
		for name, text := range map[string][]byte{"kim/HW-1.yaml": answer, "lee/HW-1.yaml": loose, "lee/more.zip": zipped} {
			labtest.Must(0, os.MkdirAll(filepath.Join(class, filepath.Dir(name)), 0o750))(t)
			labtest.Must(0, os.WriteFile(filepath.Join(class, name), text, 0o600))(t)
		}
		code, out := exitOf(t, "grade", class, "--challenges", "homework", "--json")
		if code != 0 || !strings.Contains(out, `"won"`) {
			t.Errorf("exit code %d: %s", code, out)
		}
	})
}
