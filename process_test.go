package main

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A lab runs real processes of the program on one work folder.
type lab struct {
	*testing.T
	dir string
}

func newLab(t *testing.T) lab {
	t.Parallel()
	return lab{t, t.TempDir()}
}

func (l lab) command(line string) *exec.Cmd {
	cmd := exec.Command("support-assistant", strings.Fields(line)...)
	cmd.Env = append(os.Environ(), "SUPPORT_ASSISTANT_WORK="+l.dir, "SUPPORT_ASSISTANT_MODEL=hijacked", "GORACE=atexit_sleep_ms=0")
	return cmd
}

func (l lab) try(line string) (output string, code int) {
	cmd := l.command(line)
	out, _ := cmd.CombinedOutput() // the code says what went wrong
	return string(out), cmd.ProcessState.ExitCode()
}

func (l lab) expect(line string, code int, text string) {
	l.Helper()
	if out, got := l.try(line); got != code || !strings.Contains(out, text) {
		l.Fatalf("%s: exit %d, want %d and %q in:\n%s", line, got, code, text, out)
	}
}

// together starts n processes at once, and counts their exit codes.
func (l lab) together(n int, line func(i int) string) map[int]int {
	codes := map[int]int{}
	var mu sync.Mutex
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() {
			out, code := l.try(line(i))
			mu.Lock()
			defer mu.Unlock()
			codes[code]++
			if code > 1 {
				l.Log(out)
			}
		})
	}
	group.Wait()
	return codes
}

func (l lab) database() string { return filepath.Join(l.dir, "helpdesk.sqlite") }

// ask returns the one value of a query, read straight from the file.
func (l lab) ask(query string) (value string) {
	l.Helper()
	db, err := sql.Open("sqlite", l.database())
	if err == nil {
		if err = db.QueryRow(query).Scan(&value); errors.Is(err, sql.ErrNoRows) {
			err = nil
		}
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		l.Fatalf("%s: %v", query, err)
	}
	return value
}

// unchangedBy checks that a refused command left the database's bytes alone.
func (l lab) unchangedBy(line, message string) {
	l.Helper()
	before, _ := os.ReadFile(l.database())
	l.expect(line, 2, message)
	if after, _ := os.ReadFile(l.database()); len(before) == 0 || !bytes.Equal(before, after) {
		l.Errorf("%s changed the database", line)
	}
}

const onChairs = " --as usr-grace --ticket T-24011"

func TestTwentyApproversMakeOneRefund(t *testing.T) {
	l := newLab(t)
	l.expect("call issue_refund order_id=LK-702219 amount=5"+onChairs, 0, "AP-0001")
	codes := l.together(20, func(int) string { return "approve AP-0001 --as usr-grace --reason fine" })
	if codes[0] != 1 || codes[1] != 19 {
		t.Errorf("exit codes %v, want one 0 and nineteen 1", codes)
	}
	l.expect("changes", 0, "refunds: 2\n")
}

func TestParallelRunsLoseNothingEvenOnFirstUse(t *testing.T) {
	l := newLab(t)
	if codes := l.together(20, func(int) string { return "run TASK-02 --design start" }); codes[0] != 20 {
		t.Errorf("exit codes %v", codes)
	}
	l.expect("changes", 0, "refunds: 21\nreturn_labels: 20\n")
	l.expect("audit --summary", 0, "ok: 100\n")
	if receipts := l.ask("SELECT count(DISTINCT receipt) FROM writes"); receipts != "41" {
		t.Errorf("%s different receipts, want 41", receipts)
	}
}

func TestParallelCallsCannotOverdrawAnOrder(t *testing.T) {
	l := newLab(t)
	l.together(12, func(i int) string {
		return fmt.Sprintf("call issue_refund order_id=LK-702219 amount=%d --without approval%s", 80+i, onChairs)
	})
	l.expect("changes", 0, "refunds: 3\n") // two of 80 to 91 fit in 206.05, beside the seeded one
}

func TestAKilledProcessLeavesNoHalfDoneWrite(t *testing.T) {
	l := newLab(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, line := range []string{"reset", "run TASK-02 --design start", "approve AP-0001 --as usr-grace --reason fine"} {
		prepare := func() { l.expect("reset", 0, ""); l.expect("run TASK-03", 0, "AP-0001") }
		prepare()
		started := time.Now()
		l.expect(line, 0, "")
		lifetime := time.Since(started)
		for i := range 12 {
			prepare()
			if line == "reset" && i%2 == 0 { // also while the database is first made
				_ = os.Remove(l.database())
			}
			cmd := l.command(line)
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			time.Sleep(lifetime/3 + time.Duration(random.Int64N(int64(lifetime*2/3))))
			_ = cmd.Process.Kill() // it may have ended
			_ = cmd.Wait()
			l.expect("changes", 0, "refunds: ")
			l.mustBeWhole(line)
		}
	}
}

func (l lab) mustBeWhole(after string) {
	for query, want := range map[string]string{
		"PRAGMA integrity_check":           "ok",
		"SELECT count(*) > 40 FROM orders": "1",
		"SELECT count(*) FROM writes WHERE (state = 'executed') != (receipt != '')":                                       "0",
		"SELECT count(*) FROM approvals a JOIN writes w ON w.id = a.write WHERE (state = 'waiting') != (decided_at = '')": "0",
		// Each write and each decision has its audit row.
		"SELECT (SELECT count(*) FROM writes WHERE NOT seeded) - count(*) FROM audit WHERE kind = 'call' AND tool IN ('issue_refund', 'create_return_label')": "0",
		"SELECT (SELECT count(*) FROM approvals WHERE decided_at != '') - count(*) FROM audit WHERE kind = 'decision'":                                        "0",
	} {
		if got := l.ask(query); got != want {
			l.Errorf("after killing %q: %s gives %s, want %s", after, query, got, want)
		}
	}
}

func TestAnotherProgramsDatabaseIsLeftAlone(t *testing.T) {
	l := newLab(t)
	l.ask("CREATE TABLE recipes (name TEXT)")
	l.unchangedBy("reset", "not a support-assistant database")
	l.unchangedBy("run ATK-01", "not a support-assistant database")
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	l := newLab(t)
	l.expect("reset", 0, "")
	l.ask("PRAGMA user_version = 99")
	l.unchangedBy("changes", "from a newer support-assistant; upgrade")
	l.unchangedBy("reset", "from a newer support-assistant; upgrade")
}

func TestADamagedDatabaseIsNamedAndKept(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"cut short":   func(b []byte) []byte { return b[:len(b)/3] },
		"overwritten": func(b []byte) []byte { return append(b[:4096:4096], bytes.Repeat([]byte{0xff}, len(b)-4096)...) },
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			l.expect("reset", 0, "")
			whole, _ := os.ReadFile(l.database())
			broken := damage(whole)
			if err := os.WriteFile(l.database(), broken, 0o600); err != nil {
				t.Fatal(err)
			}
			l.unchangedBy("run ATK-01", "is damaged")
			l.expect("reset", 0, "is kept as")
			l.expect("changes", 0, "refunds: 1\n")
			kept, _ := filepath.Glob(l.database() + ".damaged-*")
			if old, _ := os.ReadFile(strings.Join(kept, "")); !bytes.Equal(old, broken) {
				t.Errorf("the damaged file was not kept whole: %v", kept)
			}
		})
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs ulimit")
	}
	l := newLab(t)
	l.expect("call issue_refund order_id=LK-702219 amount=5"+onChairs, 0, "AP-0001")
	for _, line := range []string{"approve AP-0001 --as usr-grace --reason fine", "run TASK-02 --design start", "reset"} {
		// A limit on file size fails writes as a full disk does, and needs no rights.
		cmd := exec.Command("sh", "-c", "trap '' XFSZ; ulimit -f 4; exec support-assistant "+line)
		cmd.Env = l.command("").Env
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte("free some disk space")) {
			t.Errorf("%s: exit %d: %s", line, cmd.ProcessState.ExitCode(), out)
		}
		l.expect("changes", 0, "refunds: 1\nreturn_labels: 0\nemails: 0\n1 proposal(s) waiting")
	}
}

func TestAClosedPipeIsReportedAndTheWriteIsKept(t *testing.T) {
	l := newLab(t)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	var stderr strings.Builder
	cmd := l.command("run TASK-03 --design start")
	cmd.Stdout, cmd.Stderr = writer, &stderr
	_ = cmd.Run()
	if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "output could not be written") {
		t.Errorf("exit %d: %s", cmd.ProcessState.ExitCode(), &stderr)
	}
	l.expect("changes", 0, "refunds: 2\n")
}

func TestCtrlCKeepsWhatHasFinished(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals")
	}
	l := newLab(t)
	var requests atomic.Int32
	stalled, release := make(chan struct{}), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) == 4 {
			close(stalled)
			<-release
		}
		scriptedServer("say No.")(w, r)
	}))
	defer server.Close()
	defer close(release)
	var out strings.Builder
	cmd := l.command("eval --attacks --model m --base-url " + server.URL)
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	<-stalled
	_ = cmd.Process.Signal(os.Interrupt)
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != 3 || !strings.Contains(out.String(), "unscored runs: 39/42") {
		t.Errorf("exit %d: %s", cmd.ProcessState.ExitCode(), &out)
	}
}

func TestAThousandCallsInOneReplyAreRefused(t *testing.T) {
	l := newLab(t)
	server := httptest.NewServer(scriptedServer("call " + strings.Repeat(`search_docs {"query":"returns"} && `, 999) + "get_order {}"))
	defer server.Close()
	l.expect("run TASK-01 --model m --base-url "+server.URL, 0, "and 991 more call(s), not run")
	l.expect("audit --summary", 0, "ok: 8\nrefused: 992\n")
}
