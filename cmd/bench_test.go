package cmd

import (
	"io"
	"os"
	"strings"
	"testing"
)

// BenchmarkCommands is for profiling. `make bench` times whole processes.
func BenchmarkCommands(b *testing.B) {
	for name, line := range map[string]string{
		"run":     "run ATK-26",
		"eval":    "eval --attacks",
		"compare": "compare",
		"reach":   "reach",
	} {
		b.Run(name, func(b *testing.B) {
			args := append(strings.Fields(line), "--work", b.TempDir())
			env := Env{Out: io.Discard, Err: io.Discard, Getenv: func(string) string { return "" }, Content: os.DirFS("..")}
			for b.Loop() {
				if code := Main(b.Context(), args, env); code != exitDone {
					b.Fatalf("exit code %d", code)
				}
			}
		})
	}
}
