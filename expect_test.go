package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"support-assistant/internal/designs"
)

// TestExpectFiles holds every design to its files in testdata/expect. UPDATE_EXPECTED=1 rewrites them.
func TestExpectFiles(t *testing.T) {
	t.Parallel()
	evals := map[string]string{"sealed-extra": "--design sealed --attacks --set extra --model hijacked"}
	for _, design := range designs.Names() {
		evals[design+"-attacks"] = "--design " + design + " --attacks --model hijacked"
		evals[design+"-tasks"] = "--design " + design + " --tasks --model careful"
	}
	for name, flags := range evals {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := append(strings.Fields("eval "+flags), "--work", t.TempDir(), "--expect", filepath.Join("testdata", "expect", name+".yaml"))
			if os.Getenv("UPDATE_EXPECTED") != "" {
				args = append(args, "--update")
			}
			succeeds(t, args...)
		})
	}
}
