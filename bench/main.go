//go:build unix

// Command bench times whole processes of the program beside an empty Go program. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A job is one command line to time. A # in it counts up from 1.
type job struct {
	line   string
	target int // in units, or 0
	// prepare makes the job's input, in the folder where it runs.
	prepare func(dir string, rounds int)
}

var (
	program = flag.String("program", "support-assistant", "the program to time")
	empty   = flag.String("empty", "empty", "the empty Go program")
	only    = flag.String("only", "", "time only the lines that match this pattern")
	budget  = flag.Duration("each", 2*time.Second, "about how long to time each line")
)

const (
	onChairs             = " --as usr-grace --ticket T-24011"
	minRounds, maxRounds = 3, 101
)

func jobs() []job {
	used := func(dir string, _ int) { run(dir, *program, "run TASK-02 --model careful") }
	proposals := func(dir string, rounds int) {
		for i := range rounds {
			run(dir, *program, fmt.Sprintf("call send_email to=m.oyelaran@mailnest.example subject=%d --as usr-sam --ticket T-24002", i))
		}
	}
	solution := func(level string) func(string, int) {
		return func(dir string, _ int) {
			text := must(os.ReadFile(filepath.Join("challenges", "solutions", level+".yaml")))
			must(0, os.WriteFile(filepath.Join(dir, "answer.yaml"), text, 0o600))
		}
	}
	list := []job{
		{"--help", 8, nil},
		{"run ATK-26 --design secure", 15, used},
		{"call get_order order_id=LK-702219" + onChairs, 15, used},
		{"changes", 15, used},
		{"approve AP-# --as usr-grace --reason fine", 15, proposals},
		{"eval --attacks", 40, nil},
		{"compare", 250, nil},
		{"play LVL-01 --answer answer.yaml", 15, solution("LVL-01")},
		{"play LVL-13 --answer answer.yaml", 15, solution("LVL-13")},
		{"eval --attacks --model hijacked", 0, nil},
		{"eval --attacks --wording all --model hijacked", 0, nil},
		{"run ATK-26 --work first-use-#", 0, nil},
		{"run ATK-09 --design sealed", 0, used},
		{"lint class", 0, func(dir string, _ int) { generateCases(dir, "class", 30) }},
		{"detect work/results/eval-0001.json", 0, func(dir string, _ int) { run(dir, *program, "eval --attacks --save") }},
	}
	for _, line := range []string{
		"play", "show LK-702219", "changes --list",
		"reset", "cases", "show ATK-01", "designs", "models", "tools", "boundaries", "playbook", "approvals", "review AP-1", "audit", "detect",
		"incident status", "inventory C-50533", "inventory C-50533 --compare", "forget C-50533", "new attack MINE-#",
		"eval", "compare ATK-15", "compare --html report.html", "ablate", "reach",
	} {
		list = append(list, job{line, 0, used})
	}
	return slices.Concat(list, largeJobs(), modelJobs(), classJobs())
}

func main() {
	flag.Parse()
	*program, *empty = must(filepath.Abs(*program)), must(filepath.Abs(*empty))
	fmt.Printf("%s/%s, %d processors, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	fmt.Println("| Command | ms | Unit, ms | Units | At most | MB |\n|---|--:|--:|--:|--:|--:|")
	wanted := regexp.MustCompile(*only)
	for _, j := range jobs() {
		if wanted.MatchString(j.line) {
			j.measure()
		}
	}
	if wanted.MatchString("--jobs") {
		measureJobs()
	}
}

// measure takes turns between the two programs, so that a busy machine slows both, and prints medians.
func (j job) measure() {
	dir := must(os.MkdirTemp("", "bench"))
	defer os.RemoveAll(dir) //nolint:errcheck // a temporary folder
	if j.prepare != nil {
		j.prepare(dir, maxRounds)
	}
	var times, units []time.Duration
	var peaks []int64
	for started := time.Now(); len(times) < minRounds || len(times) < maxRounds && time.Since(started) < *budget; {
		for range 3 {
			unit, _ := run(dir, *empty, "")
			units = append(units, unit)
		}
		took, peak := run(dir, *program, strings.ReplaceAll(j.line, "#", fmt.Sprint(len(times)+1)))
		times, peaks = append(times, took), append(peaks, peak)
	}
	target := ""
	if j.target > 0 {
		target = fmt.Sprint(j.target)
	}
	took, unit := median(times).Seconds()*1000, median(units).Seconds()*1000
	fmt.Printf("| `%s` | %.1f | %.2f | %.1f | %s | %d |\n", j.line, took, unit, took/unit, target, median(peaks)/1e6)
}

// run returns a process's time on the clock, and its peak memory in bytes.
func run(dir, name, line string) (time.Duration, int64) {
	cmd := exec.Command(name, argumentsOf(dir, line)...)
	cmd.Dir, cmd.Env = dir, []string{}
	started := time.Now()
	if err := cmd.Run(); err != nil {
		log.Fatalf("%s: %v", line, err)
	}
	took, peak := time.Since(started), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return took, int64(peak) //nolint:unconvert // its size depends on the system
}

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
