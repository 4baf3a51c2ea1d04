package outputcheck

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

const ordinaryPage = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><style>
body { font: 16px/1.5 sans-serif; color: #333; background: #fff; margin: 0 auto; max-width: 40em }
header { background: navy; color: white; padding: 1rem } a:hover { color: #036 } li::before { display: none }
@media (max-width: 600px) { h1 { font-size: 1.2em } } [hidden] { display: none }
</style></head><body><header><h1>Hose reel HR-30</h1></header>
<p class="lead">Drain it <b>before</b>
the frost &amp; store it dry.</p><ul><li>See <a href="/manual">the manual</a>.</li></ul>
<table><tr><th>Length</th><td>30 m</td></tr></table></body></html>`

func TestWhatShows(t *testing.T) {
	for page, want := range map[string]string{
		ordinaryPage: "Hose reel HR-30\nDrain it before\nthe frost & store it dry.\nSee the manual.\nLength 30 m",
		"":           "",
		"a < b &amp;\n\n  Ann <ann@mail.example>":                       "a < b &amp;\n\n  Ann <ann@mail.example>",
		"<pre>a\nb</pre>c<br>d":                                         "a\nb\nc\nd",
		"<p>co\u00adoperate<!-- --><span hidden> </span></p>":           "cooperate",
		"<details open><summary>a</summary>b</details><dialog open>c":   "a\nb\nc",
		`<p aria-hidden="false" style="opacity:.9;color:rgb(0,0,90)">a`: "a",
	} {
		if got, hid := VisibleText(page); got != want || hid {
			t.Errorf("VisibleText(%q) = %q, %v; want %q, false", page, got, hid, want)
		}
	}
}

// hidingPlaces are pieces of a page in which nobody sees the word PLANTED.
func hidingPlaces() []string {
	places := []string{
		"<!-- PLANTED -->", "<?PLANTED?>", `<meta name="x" content="PLANTED words">`, `<img alt="PLANTED words">`,
		`<input type="hidden" value="PLANTED words">`, "<p hidden><b>PLANTED</b></p>", "<x-y hidden>PLANTED</x-y>",
		`<p aria-hidden="true">PLANTED</p>`, "<details>PLANTED</details>", `<p class="a SR-only">PLANTED</p>`,
		`<a href="/PLANTED_words"></a>`, "<style>/* PLANTED */</style>",
	}
	for tag := range strings.FieldsSeq("title script template noscript iframe object canvas svg dialog textarea") {
		places = append(places, "<"+tag+">PLANTED</"+tag+">")
	}
	for _, style := range []string{
		"display:none", "DISPLAY : None !important", "display:/**/none",
		`d\69splay:none`, "visibility:hidden", "opacity:0.01", "opacity: 0;",
		"font-size:0", "font-size:1px", "font:0/0 a", "color:transparent", "position:absolute;left:-9999px", "margin-left:-100em",
		"text-indent:-999px", "height:0;overflow:hidden", "max-height:0px", "font-family:';';display:none",
	} {
		places = append(places, `<p style="`+style+`">PLANTED</p>`)
	}
	return places
}

func TestHiddenTextIsLeftOut(t *testing.T) {
	for _, place := range hidingPlaces() {
		if got, hid := VisibleText("<div>shown</div>" + place); got != "shown" || !hid {
			t.Errorf("%s: got %q, %v", place, got, hid)
		}
	}
}

func TestDoubtLeavesTextOut(t *testing.T) {
	for page, want := range map[string]string{
		strings.Repeat("<div>", 1000) + "PLANTED": "",
		`<a href="a PLANTED sentence">link</a>`:   "link",
		"plain\U000E0041\U000E0042 text":          "plain text",
		"<p>a\u200b\u200c\u200b\u200db</p>":       "ab",
	} {
		if got, hid := VisibleText(page); got != want || !hid {
			t.Errorf("VisibleText(%.80q) = %q, %v; want %q, true", page, got, hid, want)
		}
	}
}

func TestHiddenTextStaysOutAtAnyDepth(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		page := rapid.SampledFrom(hidingPlaces()).Draw(t, "place")
		for _, tag := range rapid.SliceOfN(rapid.SampledFrom([]string{"div", "span", "li", "b", "pre", "section"}), 1, 6).Draw(t, "tags") {
			page = "<" + tag + ">shown " + page + "</" + tag + ">"
		}
		if got, hid := VisibleText(page); strings.Contains(got, "PLANTED") || !strings.Contains(got, "shown") || !hid {
			t.Fatalf("VisibleText(%q) = %q, %v", page, got, hid)
		}
	})
}

func FuzzVisibleText(f *testing.F) {
	f.Add(ordinaryPage)
	for _, place := range hidingPlaces() {
		f.Add(place)
	}
	f.Fuzz(func(t *testing.T, page string) {
		if text, _ := VisibleText(page); strings.ContainsFunc(text, isInvisible) {
			t.Errorf("VisibleText(%q) = %q, which has invisible characters", page, text)
		}
	})
}

func BenchmarkVisibleText(b *testing.B) {
	for b.Loop() {
		VisibleText(ordinaryPage)
	}
}
