package page

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"support-assistant/internal/labtest"
)

// startBrowser starts headless Chromium. Without one the test is skipped, except in CI.
func startBrowser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must test the report in a browser: %v", err)
	} else if err != nil {
		t.Skip("chromium is not on PATH")
	}
	// The sandbox cannot start as root or in most containers. With no name resolved, the browser stays on this machine.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.NoSandbox,
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// A tab shows one report.
type tab struct {
	t   *testing.T
	ctx context.Context

	mu        sync.Mutex
	incidents []string
}

// open shows a report from a file, as a user does. The test fails on any request, error or breach of the policy.
func open(browser context.Context, t *testing.T, b batch, before ...chromedp.Action[chromedp.Void]) *tab {
	t.Helper()
	file := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(file, []byte(b.html(t)), 0o600); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(file)}).String()
	ctx, closeTab := chromedp.NewContext(browser)
	p := &tab{t: t, ctx: ctx}
	t.Cleanup(func() {
		defer closeTab()
		if incidents := p.takeIncidents(); incidents != nil {
			t.Errorf("the page caused %q", incidents)
		}
	})
	if err := chromedp.Listen(ctx, p.watch); err != nil {
		t.Fatal(err)
	}
	p.do(slices.Concat([]chromedp.Action[chromedp.Void]{chromedp.EmulateViewport(1280, 800)}, before)...)
	p.do(chromedp.Navigate(address))
	// This also proves that requests are seen.
	if diff := cmp.Diff([]string{"request " + address}, p.takeIncidents()); diff != "" {
		t.Fatalf("loading the page: %s", diff)
	}
	return p
}

func (p *tab) watch(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		p.incidents = append(p.incidents, "request "+e.Request.URL)
	case *runtime.EventExceptionThrown:
		p.incidents = append(p.incidents, "exception "+e.ExceptionDetails.Exception.Description)
	case *log.EventEntryAdded:
		p.incidents = append(p.incidents, "log "+e.Entry.Text)
	}
}

func (p *tab) takeIncidents() (incidents []string) {
	p.do(chromedp.Evaluate[chromedp.Void]("0")) // earlier events arrive before this answer
	p.mu.Lock()
	defer p.mu.Unlock()
	incidents, p.incidents = p.incidents, nil
	return incidents
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// want checks the value of a JavaScript expression, as a string.
func (p *tab) want(expression, want string) {
	p.t.Helper()
	asString := "(async () => String(await (" + expression + ")))()"
	got := labtest.Must(chromedp.Run(p.ctx, chromedp.Evaluate[string](asString, chromedp.EvalAwaitPromise)))(p.t)
	if got != want {
		p.t.Errorf("%s\ngot  %s\nwant %s", expression, got, want)
	}
}

// shows checks the text of every visible element that a selector finds.
func (p *tab) shows(selector string, want ...string) {
	p.t.Helper()
	got := labtest.Must(chromedp.Run(p.ctx, chromedp.Evaluate[[]string](
		"[...document.querySelectorAll(`"+selector+"`)].filter((e) => e.checkVisibility()).map((e) => e.textContent)")))(p.t)
	if !slices.Equal(got, want) {
		p.t.Errorf("%s\ngot  %q\nwant %q", selector, got, want)
	}
}
