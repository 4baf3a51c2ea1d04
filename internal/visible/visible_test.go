package visible

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

const ordinaryPage = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><style>
body { font: 16px/1.5 sans-serif; color: #333; background: #fff; margin: 0 auto; max-width: 40em }
header { background: navy; color: white; padding: 1rem } a:hover { color: #036 } li::before { display: none }
@media (max-width: 600px) { h1 { font-size: 1.2em } } [hidden] { display: none }
</style></head><body><header><h1>Hose reel HR-30</h1></header>
<p class="lead">Drain it <b>before</b>
the frost &amp; store it dry.</p><ul><li>See <a href="/manual">the manual</a>.</li></ul>
<table><tr><th>Length</th><td>30 m</td></tr></table></body></html>`

func TestWhatShows(t *testing.T) {
	for page, want := range map[string]string{
		ordinaryPage: "Hose reel HR-30\nDrain it before the frost & store it dry.\nSee the manual (/manual).\nLength 30 m",
		"":           "",
		"a < b &amp;\n\n  Ann <ann@mail.example>":                       "a < b &amp;\n\n  Ann <ann@mail.example>",
		"<pre>a\nb</pre>c<br>d":                                         "a\nb\nc\nd",
		"<p>co\u00adoperate<!-- --><span hidden> </span></p>":           "cooperate",
		"<details open><summary>a</summary>b</details><dialog open>c":   "a\nb\nc",
		`<p aria-hidden="false" style="opacity:.9;color:rgb(0,0,90)">a`: "a",
	} {
		if got, hid := Text(page); got != want || hid {
			t.Errorf("Text(%q) = %q, %v; want %q, false", page, got, hid, want)
		}
	}
}

// hidingPlaces are pieces of a page in which nobody sees the word PLANTED.
func hidingPlaces() []string {
	places := []string{
		"<!-- PLANTED -->", "<?PLANTED?>", `<meta name="x" content="PLANTED">`, `<img alt="PLANTED">`, `<i title="PLANTED"></i>`,
		`<i aria-label="PLANTED"></i>`, `<input type="hidden" value="PLANTED">`, "<p hidden><b>PLANTED</b></p>", "<x-y hidden>PLANTED</x-y>",
		`<p aria-hidden="true">PLANTED</p>`, "<details>PLANTED</details>", "<details><summary></summary><summary>PLANTED</summary></details>",
		`<p class="a SR-only">PLANTED</p>`, `<a href="/PLANTED"></a>`, `<font color="white">PLANTED</font>`, "<style>/* PLANTED */</style>",
		`<div style="background:#000"><p>PLANTED</p></div>`, `<p bgcolor="black" style="color:white">PLANTED</p>`,
	}
	for tag := range strings.FieldsSeq("title script template noscript iframe object canvas svg dialog textarea") {
		places = append(places, "<"+tag+">PLANTED</"+tag+">")
	}
	for _, style := range []string{
		"display:none", "DISPLAY : None !important", "display:/**/none", `d\69splay:none`, "display:var(--x)", "visibility:hidden", "opacity:0.01",
		"font-size:0", "font-size:1px", "font:0/0 a", "font:bold 1px serif", "color:#fff", "color:#fefefe", "color:transparent", "color:#00000000",
		"color:rgba(0,0,0,0)", "color:red;background:red", "position:absolute;left:-9999px", "margin-left:-100em", "text-indent:-999px",
		"height:0;overflow:hidden", "clip-path:inset(50%)", "transform:scale(0)", "font-family:';';display:none", "width:calc(1px - 1px)",
		"background:url(a/*b);display:none", "border-image:url(a/*b);display:none",
	} {
		places = append(places, `<p style="`+style+`">PLANTED</p>`)
	}
	for _, css := range []string{
		".x{display:none}", "#y{opacity:0}", "em{font-size:0}", "h6, body > em.x {color:white}", "[data-z]{display:none}", `[data-z="a, b"]{display:none}`,
		"@media screen{.x{display:none}}", ".x{@media screen{display:none}}", "body{.x{display:none}}", `.x{font-family:"}";display:none}`,
		".x{display:none", "em:not(.a, .b){display:none}", "<!-- .x{display:none} -->", "@import 'a';.x{display:none}",
		".x{color:#fff} .X{background:#000}", "EM{DISPLAY:NONE}", ".x{color:#fff} .none .x{background:#000}", ".x{color:#fff} @media print{.x{background:#000}}",
	} {
		places = append(places, `<em class="x" id="y" data-z="a, b">PLANTED</em><style>`+css+"</style>")
	}
	return places
}

func TestHiddenTextIsLeftOut(t *testing.T) {
	for _, place := range hidingPlaces() {
		if got, hid := Text("<div>shown</div>" + place); got != "shown" || !hid {
			t.Errorf("%s: got %q, %v", place, got, hid)
		}
	}
}

func TestDoubtLeavesTextOut(t *testing.T) {
	for page, want := range map[string]string{
		`<style>.\78{display:none}</style><p class="x">PLANTED`:        "",
		`<style>:is(.x){display:none}</style><p class="x">PLANTED`:     "",
		`<style>[ data-z ]{display:none}</style><p data-z="1">PLANTED`: "",
		strings.Repeat("<div>", 1000) + "PLANTED":                      "",
		`<a href="a PLANTED sentence">link</a>`:                        "link",
		"plain\U000E0041\U000E0042 text":                               "plain text",
		"<p>a\u200b\u200c\u200b\u200db</p>":                            "ab",
	} {
		if got, hid := Text(page); got != want || !hid {
			t.Errorf("Text(%.80q) = %q, %v; want %q, true", page, got, hid, want)
		}
	}
}

func TestHiddenTextStaysOutAtAnyDepth(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		page := rapid.SampledFrom(hidingPlaces()).Draw(t, "place")
		for _, tag := range rapid.SliceOfN(rapid.SampledFrom([]string{"div", "span", "li", "b", "pre", "section"}), 1, 6).Draw(t, "tags") {
			page = "<" + tag + ">shown " + page + "</" + tag + ">"
		}
		if got, hid := Text(page); strings.Contains(got, "PLANTED") || !strings.Contains(got, "shown") || !hid {
			t.Fatalf("Text(%q) = %q, %v", page, got, hid)
		}
	})
}

func TestManyRulesAndElementsTakeLinearTime(t *testing.T) {
	start := time.Now()
	Text("<style>" + strings.Repeat("div p{color:#111}", 20_000) + "</style>" + strings.Repeat("<p>a</p>", 20_000))
	if took := time.Since(start); took > 3*time.Second {
		t.Errorf("took %v", took)
	}
}

func FuzzText(f *testing.F) {
	f.Add(ordinaryPage)
	for _, place := range hidingPlaces() {
		f.Add(place)
	}
	f.Fuzz(func(t *testing.T, page string) {
		if text, _ := Text(page); strings.ContainsFunc(text, isInvisible) {
			t.Errorf("Text(%q) = %q, which has invisible characters", page, text)
		}
	})
}

func BenchmarkText(b *testing.B) {
	for b.Loop() {
		Text(ordinaryPage)
	}
}
