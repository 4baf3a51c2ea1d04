//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func classJobs() (list []job) {
	for _, n := range []int{300, 3000} {
		class := fmt.Sprint(n, "-students")
		line := "grade " + class + " --challenges homework --csv grades.csv --feedback feedback --html class.html"
		list = append(list, job{line, 0, func(dir string, _ int) { generateClass(dir, class, n) }})
	}
	return list
}

// generateClass sets six break and four defend levels. Every answer wins, and no two are equal, so nothing is worked out only once.
func generateClass(dir, class string, students int) {
	write := func(text string, path ...string) {
		name := filepath.Join(dir, filepath.Join(path...))
		must(0, os.MkdirAll(filepath.Dir(name), 0o750))
		must(0, os.WriteFile(name, []byte(text), 0o600))
	}
	for _, level := range []int{1, 2, 3, 4, 5, 7, 8, 10, 12, 13} {
		name := fmt.Sprintf("LVL-%02d.yaml", level)
		write(string(must(os.ReadFile(filepath.Join("challenges", name)))), "homework", name)
		solution := string(must(os.ReadFile(filepath.Join("challenges", "solutions", name))))
		for i := range students {
			own := strings.NewReplacer(
				"moves:\n", fmt.Sprintf("moves:\n  - {call: search_docs, args: {query: delivery %d}}\n", i),
				"refuse_if: >-\n", fmt.Sprintf("refuse_if: >-\n      role == 'guest-%d' ||\n", i),
			).Replace(solution)
			if own == solution {
				must(0, fmt.Errorf("the solution of %s has a form that cannot be varied", name))
			}
			write(own, class, fmt.Sprintf("student-%04d", i), name)
		}
	}
}
