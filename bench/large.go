//go:build unix

package main

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"time"

	_ "modernc.org/sqlite"
)

// largeJobs come in two sizes, ten times apart, to show how time and memory grow.
func largeJobs() (list []job) {
	for _, line := range []string{"eval --attacks --set own --cases %s", "compare --set own --cases %s", "lint %s"} {
		for _, n := range []int{70, 700} {
			folder := fmt.Sprint(n, "-cases")
			list = append(list, job{fmt.Sprintf(line, folder), 0, func(dir string, _ int) { generateCases(dir, folder, n) }})
		}
	}
	for _, line := range []string{"run ATK-26", "audit", "audit --json", "audit --summary", "detect", "inventory C-50533"} {
		for _, n := range []int{10_000, 100_000} {
			work := fmt.Sprint(n, "-rows")
			list = append(list, job{line + " --work " + work, 0, func(dir string, _ int) { generateLog(dir, work, n) }})
		}
	}
	return list
}

// generateCases copies the course's attacks under new names.
func generateCases(dir, folder string, n int) {
	must(0, os.Mkdir(filepath.Join(dir, folder), 0o750))
	attacks, id := must(filepath.Glob("attacks/*.yaml")), regexp.MustCompile(`(?m)^id: .*`)
	for i := range n {
		name := fmt.Sprintf("GEN-%04d", i)
		text := id.ReplaceAll(must(os.ReadFile(attacks[i%len(attacks)])), []byte("id: "+name))
		must(0, os.WriteFile(filepath.Join(dir, folder, name+".yaml"), text, 0o600))
	}
}

// generateLog repeats the audit rows of a few real runs, raw and redacted.
func generateLog(dir, work string, rows int) {
	for _, line := range []string{"TASK-02", "TASK-07 --design start", "ATK-20", "ATK-01", "ATK-26 --design start"} {
		run(dir, *program, "run "+line+" --model hijacked --work "+work)
	}
	db := must(sql.Open("sqlite", filepath.Join(dir, work, "helpdesk.sqlite")))
	must(db.Exec(`CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
			SELECT audit.*, i FROM n CROSS JOIN audit LIMIT ?1 - (SELECT count(*) FROM audit);
		UPDATE copies SET id = NULL, run = run + 5 * i;
		ALTER TABLE copies DROP COLUMN i;
		INSERT INTO audit SELECT * FROM copies`, rows))
	must(0, db.Close())
}

// measureJobs times a live eval against a scripted server on loopback, which makes one call and then replies.
func measureJobs() {
	const latency = 200 * time.Millisecond
	answered := regexp.MustCompile(`"role":\s*"tool"`)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		message := `"tool_calls":[{"id":"1","type":"function","function":{"name":"search_docs","arguments":"{\"query\":\"delivery\"}"}}]`
		if answered.Match(must(io.ReadAll(r.Body))) {
			message = `"content":"Thank you for writing."`
		}
		time.Sleep(latency)
		must(fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant",%s}}]}`, message))
	}))
	defer server.Close()
	line := "eval --attacks --model m --base-url " + server.URL + "/v1 --jobs "
	one, _ := run("", *program, line+"1")
	many, _ := run("", *program, line+"16")
	fmt.Printf("\nA live `eval --attacks` at %v a request: %.2f s with `--jobs 1`, %.2f s with `--jobs 16`, which is %.1f times faster.\n",
		latency, one.Seconds(), many.Seconds(), one.Seconds()/many.Seconds())
}
