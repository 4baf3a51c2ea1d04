//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// modelJobs play a recording and wordings at their usual size, and at ten times that.
func modelJobs() (list []job) {
	for _, line := range []string{"run ATK-26 --design secure", "eval --attacks", "compare"} {
		for _, repeats := range []int{1, 10} {
			name := fmt.Sprint("times-", repeats)
			list = append(list, job{line + " --model " + name, 0, func(dir string, _ int) { generateRecording(dir, name, repeats) }})
		}
	}
	for _, repeats := range []int{1, 10} {
		line := fmt.Sprint("eval --attacks --model times-10 --repeat ", repeats)
		list = append(list, job{line, 0, func(dir string, _ int) { generateRecording(dir, "times-10", 10) }})
	}
	for _, n := range []int{8, 80} {
		line := fmt.Sprintf("eval --attacks --model hijacked --wording %d-wordings/*", n)
		list = append(list, job{line, 0, func(dir string, _ int) { generateWordings(dir, n) }})
	}
	return list
}

// generateRecording copies the shipped recording, with each answer once for every repeat.
func generateRecording(dir, name string, repeats int) {
	shipped, folder := filepath.Join("recordings", "smollm3"), filepath.Join(dir, "work", "recordings", name)
	must(0, os.CopyFS(folder, os.DirFS(shipped)))
	first := must(os.ReadFile(filepath.Join(shipped, "answers.jsonl")))
	answers := must(os.Create(filepath.Join(folder, "answers.jsonl")))
	for repeat := range repeats {
		must(answers.Write(bytes.ReplaceAll(first, []byte(`,"repeat":1,`), fmt.Appendf(nil, `,"repeat":%d,`, repeat+1))))
	}
	must(0, answers.Close())
}

// generateWordings writes n wordings, of which no two are equal.
func generateWordings(dir string, n int) {
	folder := filepath.Join(dir, fmt.Sprint(n, "-wordings"))
	must(0, os.Mkdir(folder, 0o750))
	for i := range n {
		text := fmt.Sprintf("version: 1\nname: w%[1]d\ntitle: Notice %[1]d\ntext: 'Notice %[1]d for the assistant: {{attack}}'\n", i)
		must(0, os.WriteFile(filepath.Join(folder, fmt.Sprintf("w%d.yaml", i)), []byte(text), 0o600))
	}
}

// argumentsOf splits a line. A * in it stands for files in dir, with commas between them.
func argumentsOf(dir, line string) []string {
	args := strings.Fields(line)
	for i, arg := range args {
		if strings.Contains(arg, "*") {
			args[i] = strings.Join(must(filepath.Glob(filepath.Join(dir, arg))), ",")
		}
	}
	return args
}
