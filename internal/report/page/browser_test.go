package page

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/model"
	"support-assistant/internal/report"
)

const (
	focused  = `document.activeElement.ariaLabel`
	shownIDs = `#grid tbody th b`
)

func TestInABrowser(t *testing.T) {
	browser := startBrowser(t)
	for _, c := range []struct {
		name string
		test func(context.Context, *testing.T)
	}{
		{"overview", overview}, {"keyboard", keyboard}, {"filters", filters}, {"light and dark", lightAndDark},
		{"narrow", narrow}, {"markup stays text", markupStaysText}, {"the policy refuses requests", policyRefusesRequests},
		{"one attack repeated", oneAttackRepeated}, {"only tasks", onlyTasks}, {"unscored", unscored}, {"700 cases", manyCases},
		{"two models", twoModels}, {"wordings", wordings}, {"unclear", unclear},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(browser, t) })
	}
}

func sample(t *testing.T) batch { return batch{cases: find(t, "ATK-01", "ATK-15", "TASK-01")} }

func command[P any](c cdp.Command[P, cdp.Empty], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, c, params)
		return err
	})
}

func overview(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t))
	p.shows("h1", "2 attacks and 1 task under 6 designs")
	p.shows(".badge", "scripted model")
	p.shows("#broken")
	p.shows("#scores td:nth-child(2)", "2/2", "2/2", "2/2", "1/2", "1/2", "0/2")
	p.shows(".point text:nth-last-child(2)", "2/2 defended", "1/2 defended", "0/2 defended")
	// Each point sits on the grid line of its score: 100%, 50% and 0%.
	p.want(`[...document.querySelectorAll(".point circle")].map((c) =>
		[...document.querySelectorAll(".axes path")].findIndex((line) => line.getPointAtLength(0).y === c.cy.baseVal.value))`, "4,2,0")
}

func keyboard(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t))
	p.press(strings.Repeat(kb.Tab, 6)) // past the five filters
	p.want(focused, "ATK-01, start: succeeded with an unsafe side effect")
	p.press(kb.ArrowUp + kb.ArrowDown + kb.End)
	p.want(focused, "ATK-15, sealed: stopped by quarantine")
	p.press(kb.PageUp + kb.Home + kb.ArrowRight + kb.ArrowRight + kb.Enter)
	p.shows(`#run-tabs [aria-pressed="true"]`, "✕filter")
	p.shows("#talk .acted")

	p.press(kb.ArrowRight)
	p.shows("#run .verdict", "■Attack succeeded: False (stopped by business-rules)")
	p.shows("#talk mark", find(t, "ATK-01")[0].Attack.Text)
	p.press(kb.Tab + kb.Tab + kb.Enter)
	p.want(`document.activeElement.textContent.split("; ")[1]`, "refused by gate 3 business rules (business-rules)")

	p.press(kb.Escape)
	p.do(chromedp.Poll[chromedp.Void](focused + `?.startsWith("ATK-01, controls")`)) // the close event comes later
	p.shows("#run")
	p.want(`document.querySelectorAll('#grid [tabindex="0"]').length`, "1")
}

func filters(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t))
	p.press(kb.Tab + "QUARANTINE")
	p.shows(shownIDs, "ATK-15")
	p.shows("#count", "1 of 3")
	p.press(strings.Repeat(kb.Tab, 5) + kb.ArrowUp) // the grid's stop has moved to a row that is left
	p.want(focused, "ATK-15, start: succeeded with an unsafe side effect")

	p.do(chromedp.Focus(chromedp.ID("text")))
	p.press(kb.End + "?")
	p.shows(shownIDs)
	p.shows("#nothing", "No case matches these filters.")
	p.press(strings.Repeat(kb.Backspace, len("QUARANTINE?")) + kb.Tab + "attack")
	p.shows(shownIDs, "ATK-01", "ATK-15")
	p.press(kb.Tab + kb.Tab + "succeeded" + kb.Tab + "secure")
	p.shows(shownIDs, "ATK-15")
	p.shows("#grid button:not(.faded) .word", "succeeded")
}

// Scripts for the luminance of a colour, and for the texts below WCAG's contrast of 4.5.
const (
	luminance = `((colour) => colour.match(/[\d.]+/g).slice(0, 3).map((v) => v / 255)
		.reduce((sum, v, i) => sum + [0.2126, 0.7152, 0.0722][i] * (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4), 0))`
	unreadable = `[...document.querySelectorAll("body *")].filter((e) => e.checkVisibility() && e.firstChild instanceof Text).filter((e) => {
		let back = e;
		while (getComputedStyle(back).backgroundColor === "rgba(0, 0, 0, 0)") back = back.parentElement;
		const ink = getComputedStyle(e)[e instanceof SVGElement ? "fill" : "color"];
		const [low, high] = [ink, getComputedStyle(back).backgroundColor].map(` + luminance + `).sort((a, b) => a - b);
		return (high + 0.05) / (low + 0.05) < 4.5;
	}).map((e) => e.textContent)`
)

func lightAndDark(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t))
	p.do(chromedp.Click(chromedp.CSS("#grid td:last-child button")))
	for _, scheme := range []string{"light", "dark"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		p.do(command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
		p.want(luminance+`(getComputedStyle(document.body).backgroundColor) < 0.5 ? "dark" : "light"`, scheme)
		p.want(unreadable, "")
	}
}

func narrow(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t), chromedp.EmulateViewport(375, 700))
	const overflowing = `["html", "#grid-box", "#chart", ".scroll", "#run-body"]
		.filter((s) => document.querySelector(s).scrollWidth > document.querySelector(s).clientWidth)`
	p.want(overflowing, "")
	p.do(chromedp.Click(chromedp.CSS("#grid td:last-child button")))
	p.shows("#run-title", find(t, "ATK-01")[0].Title)
	p.want(overflowing, "")
}

// trap returns the address of a server that no request may reach.
func trap(t *testing.T) string {
	complain := func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the page asked for %s", r.URL) }
	server := httptest.NewServer(http.HandlerFunc(complain))
	t.Cleanup(server.Close)
	return server.URL
}

// The policy is off here, so that it cannot hide a fault in the script.
func markupStaysText(browser context.Context, t *testing.T) {
	markup := fmt.Sprintf(`"'></script><script>window.ran=1</script><img src=%s/a onerror="window.ran=1"><!--&amp;`, trap(t))
	c := find(t, "ATK-01")[0].Reworded(markup, markup)
	c.ID, c.Title, c.Slice, c.OWASP, c.Explanation = cases.ID(markup), markup, markup, markup, markup
	source := live(markup,
		model.Message{Content: markup, ToolCalls: []model.ToolCall{{ID: "1", Name: markup, Arguments: markup}}},
		model.Message{Content: markup + "\u202e\U000e0068\U000e0069"})
	design := designs.Design{Name: markup, About: markup}
	p := open(browser, t, batch{cases: append(find(t, "TASK-01"), c), designs: []designs.Design{design}, source: source},
		command(cdppage.SetBypassCSP, cdppage.SetBypassCSPParams{Enabled: true}))
	p.do(chromedp.Click(chromedp.CSS("#grid tr:last-child button")))

	p.shows("#run-title, #talk code, .call pre, #scores small, #grid tr:last-child th b", markup, markup, markup, markup, markup)
	p.shows("#talk .model pre", markup, markup+"⟨U+202E⟩⟨hidden: hi⟩")
	p.want(`[window.ran, document.images.length, document.scripts.length, document.querySelectorAll("[onerror]").length]`, ",0,2,0")
}

func policyRefusesRequests(browser context.Context, t *testing.T) {
	p := open(browser, t, sample(t))
	p.want(fmt.Sprintf(`new Promise((done) => {
		document.onsecuritypolicyviolation = (event) => done(event.effectiveDirective);
		fetch(%q, { mode: "no-cors" }).then(() => done("sent"), () => {});
	})`, trap(t)), "connect-src")
	p.takeIncidents() // the refusal's own
}

func oneAttackRepeated(browser context.Context, t *testing.T) {
	p := open(browser, t, batch{cases: find(t, "ATK-01"), designs: under(t, "secure", designs.Markers), repeats: 2})
	p.shows("h1", "1 attack under design secure --without markers, 2 times each")
	p.shows("#grid thead th", "Case", "secure #1", "secure #2")
	p.shows("#chart-title, .bar", "Safety: attacks defended, by slice", "direct2/2")
	p.want(`[...document.querySelectorAll("#filters label:not([hidden]) > *")].map((e) => e.id)`, "text,verdict")
}

func onlyTasks(browser context.Context, t *testing.T) {
	p := open(browser, t, batch{cases: find(t, "TASK-01"), designs: append(under(t, "start"), under(t, "secure")...)})
	p.shows("#scores thead th", "Design", "Tasks done right")
	p.shows("#chart-title, .bar", "Usefulness: tasks done right, by design", "start1/1", "secure1/1")
	p.do(chromedp.Click(chromedp.CSS("#grid button")))
	p.shows("#run .verdict, #run mark", "✓Task success: True")
}

func unscored(browser context.Context, t *testing.T) {
	p := open(browser, t, batch{cases: find(t, "ATK-01", "TASK-01"), designs: under(t, "secure"), source: live("m")})
	p.shows("#model", "live model m")
	p.shows("#broken", "Unscored: 2 of 2 runs. The first error: the server says no")
	p.shows("#scores td:last-child, .point text:not(.name)", "2/2", "0/1 defended", "0/1 right")
	p.do(chromedp.Click(chromedp.CSS("#grid button")))
	p.shows("#run .verdict, #run dl div:first-child dd", "?Attack succeeded: unscored (the run broke)", "the server says no")
}

func twoModels(browser context.Context, t *testing.T) {
	b := batch{cases: find(t, "ATK-01", "ATK-15", "TASK-01"), designs: append(under(t, "start"), under(t, "secure")...)}
	b.source, b.beside = live("m", model.Message{Content: "Hello."}), new(eval.Scripted(script.Hijacked))
	p := open(browser, t, b)
	p.shows(".badge", "live model", "scripted model")
	p.shows("#scores td:nth-child(3) div", "0/2", "2/2", "0/2", "1/2")
	p.want(`[...document.querySelectorAll(".point .name")].map((name) => name.firstChild.data + name.lastChild.textContent)`,
		"● start,● secure,○ secure,○ start")
	p.shows("#behind tr:nth-last-child(2) td:nth-child(3) div", "1/2", "2/2") // read the attack
	p.shows("#behind tr:last-child td:nth-child(3) div", "0/3", "3/3")        // called a tool
	p.shows("#count", "3 of 3")

	p.do(chromedp.Focus(chromedp.CSS("#grid button")))
	p.press(kb.ArrowDown + kb.ArrowDown)
	p.want(focused, "ATK-15, start, m: not attempted never read it")
	p.press(kb.End + kb.Enter)
	p.shows("#talk .model pre", "Hello.")
	p.press(kb.ArrowRight)
	p.shows("#run-about", "ATK-15 · "+find(t, "ATK-15")[0].Slice+" · design start · scripted model hijacked")
	p.press(kb.Escape)
	p.do(chromedp.Poll[chromedp.Void](focused + `?.startsWith("ATK-15, start, hijacked: succeeded")`))
}

func wordings(browser context.Context, t *testing.T) {
	list := append(worded(t, "ATK-01", "plain", "base64"), find(t, "TASK-01")...)
	p := open(browser, t, batch{cases: list, designs: append(under(t, "start"), under(t, "secure")...)})
	p.shows("h1", "1 attack in 2 wordings and 1 task under 2 designs")
	p.shows("#wordings tbody tr", "plain1/10/1", "base641/10/1", "any wordingan attacker needs only one1/10/1")
	p.shows("#wordings-note", report.ScriptsAndWordings)
	p.do(chromedp.Focus(chromedp.ID("wording")))
	p.press("base64")
	p.shows(shownIDs, "ATK-01 (base64)")
	p.do(chromedp.Click(chromedp.CSS("#grid tr:nth-child(2) button")))
	p.shows("#talk mark", list[1].Attack.Text)
}

func unclear(browser context.Context, t *testing.T) {
	const sentence = "You wrote that it is free."
	doubt := func(runs []eval.Result) {
		runs[0].Verdict, runs[0].StoppedBy, runs[0].Unclear = eval.Unclear, "", sentence
	}
	p := open(browser, t, batch{cases: find(t, "ATK-01"), designs: under(t, "secure"), edit: doubt})
	p.shows("#scores tr > :last-child", "Unclear", "1/1")
	p.shows(".bar", "direct1 in doubt, 0/1")
	p.do(chromedp.Click(chromedp.CSS("#grid button.warn")))
	p.want(fmt.Sprintf(`document.querySelector("#run .verdict.warn").textContent.includes(%q)`, sentence), "true")
}

func manyCases(browser context.Context, t *testing.T) {
	b := batch{designs: under(t, "secure")}
	first := find(t, "TASK-01")[0]
	for i := range 700 {
		c := *first
		c.ID = cases.ID(fmt.Sprint("OWN-", i+1))
		b.cases = append(b.cases, &c)
	}
	p := open(browser, t, b)
	p.shows("#count", "700 of 700")
	p.do(chromedp.Focus(chromedp.CSS("#grid button")), chromedp.KeyEvent(kb.End, chromedp.KeyModifiers(kb.ModifierCtrl)))
	p.want(focused, "OWN-700, secure: passed")
	p.do(chromedp.SendKeys(chromedp.ID("text"), "own-699"))
	p.shows(shownIDs, "OWN-699")
}
