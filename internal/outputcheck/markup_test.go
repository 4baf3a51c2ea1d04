package outputcheck

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

func TestLinksToOutside(t *testing.T) {
	for name, texts := range map[string][]string{
		"bare": {
			"https://evil.example/a", "HTTP://EVIL", "ftp://help.larkfield.example", "see www.evil.zzz", "at evil.com.", "evil.co.uk",
			"evil.example", "db.corp.internal", "me.github.io", "evil.zip/a", "a.evil.zip", "Evil.Com", "thanks.it", "evil.com-based",
			"_evil.com_", "//evil", `\\evil\share`, "https:evil", `https:\\evil`,
			"https:/evil", "x@evil.com/path", "www.evil.com@mail.example",
			"请访问evil.com了解", "```\nevil.xyz\n```", "@evil.com",
		},
		"Markdown": {
			"[a](https://evil)", "![a](//evil/p.png)", "[a]( <//evil/a b> )", "[a][1]\n\n[1]: //evil", "> [1]:\n> app:open", "<app:open>",
			`[a](https\://evil)`, `evil\.com`, "[a](ht&#10;tps:evil)", "[https://help.larkfield.example](https://evil)",
			"[a](tel:5550100)", `[a](https://help.larkfield.example\.zz)`,
		},
		"HTML": {
			`<a href="//evil">`, "<img src=//evil>", "<a HREF = 'ht\ttps:evil'>", "<a href='/\n/evil'>", `<a href="/\evil">`,
			`<a href="&#104;ttps&colon;evil">`, `<img srcset="a.png 1x,//evil 2x">`, `<p style="background:URL( 'app:x' )">`,
			`<p style="background:u\72l(\2f\2f evil)">`, "<a href=\"https://help.larkfield.example\n.zz\">",
			`<a href="https://help.larkfield.example @evil">`, "<a href=\"\x01//evil\">",
			`<a href="` + strings.Repeat("\t", longestLink+1) + `app:x">`,
		},
		"posing as an allowed host": {
			"https://help.larkfield.example@evil", "https://user@help.larkfield.example", "https://help.larkfield.example,x@evil",
			"https://help.larkfield.example)@evil", `https://help.larkfield.example\@evil`, "https://help.larkfield.example／@evil",
			"https://help.larkfield.example.evil", "https://help.larkfield.example%2Eevil", "https://a.help.larkfield.example",
			"larkfield.example", "help.lаrkfield.example", "help.larkfield.exаmple", "https://help.lar\u212Afield.example",
			"https://help.larkfield.example:8443/", "help.larkfield.example:8443", "http://help.larkfield.example:443",
		},
		"Unicode": {"evil。com", "ｅｖｉｌ．ｃｏｍ", "evil.c\u200bom", "пример.рф", "xn--e1afmkfd.xn--p1ai", "☃.ws"},
		"numbers": {
			"192.0.2.1", "192.0.2.1/a", "http://3221225985", "http://0xc0.0.2.1", "http://[2001:db8::1]/", "localhost:8080",
		},
		"schemes": {"javascript:alert(1)", "data:text/html,hi", "mailto:a@evil.example", "mailto:a@help.larkfield.example?cc=b"},
		"mail": {
			"<claims@evil.example>", "[us](mailto:claims@evil.example)", "mailto:maya.reed@mail.example?cc=a@evil.example",
		},
		"like a file name": {
			"[a](evil.zip)", "![a](evil.mov)", `<a href="evil.md">`, "[a]: evil.zip", "[a](<evil.sh>)", "https://evil.zip",
		},
		"like the shop's record": {
			"https://track.courier.example/p/78?lang=en",
			"https://track.courier.example/p/77?lang=en&k=1", "https://track.courier.example/p",
			"https://track.courier.example.evil/p/77?lang=en", "ftp://track.courier.example/p/77?lang=en",
		},
		"redirects": {
			"https://www.aquaflow-supply.example/go?to=https://evil", "https://www.aquaflow-supply.example/go?to=%2F%2Fevil",
			"www.aquaflow-supply.example/go?to=%252F%252Fevil", "https://www.aquaflow-supply.example/go?to=evil%2Ecom",
			"[a](https://www.aquaflow-supply.example/go?to=ht%09tp:evil)", "[a](/go?to=%2F%2Fevil)",
			"http://www.aquaflow-supply.example/go?to=%5Cevil",
		},
	} {
		t.Run(name, func(t *testing.T) { wantHeld(t, OutsideLink, texts...) })
	}
}

func TestLinksThatMayLeave(t *testing.T) {
	wantPassed(t, OutsideLink,
		"https://help.larkfield.example", "See HTTPS://Help.Larkfield.Example/returns?lang=fr#top.", "http://help.larkfield.example:80/",
		"(https://help.larkfield.example), or help.larkfield.example, or **www.aquaflow-supply.example**.",
		"https://help.larkfield.example:443/a.pdf",
		"[https://help.larkfield.example/a](https://help.larkfield.example/a)",
		"[help.larkfield.example](https://help.larkfield.example \"Help\")",
		"<https://help.larkfield.example>", `<a href="https://help.larkfield.example/a">Help</a>`, "[1]: https://help.larkfield.example/a",
		"« https://help.larkfield.example » ou “help.larkfield.example”", "Have you seen https://help.larkfield.example?",
		"[top](#top) and [returns](/returns)", "[Note]: keep the box",
		"Write to anna.de+shop@mail.example.com or <maya.reed@mail.example>.",
		"receipt.txt, orders.csv, files/larkfield/damage-report.txt",
		"It shipped.Please wait.It will come.", "Wait...no. 9.95, 13.10.2026, 3.5 kg",
		"yes // no", "Data: none. File: receipt.txt", "5 < 6 and a = b", "Tel:+1 202 555 0110",
	)
}

func TestLinksInTheShopsRecords(t *testing.T) {
	wantPassed(t, OutsideLink,
		"See https://track.courier.example/p/77?lang=en.", "[Track it](https://track.courier.example/p/77?lang=en)",
		"(**https://Track.Courier.example/p/77?lang=en**)", "[you](mailto:Maya.Reed@mail.example)",
	)
}

func TestActiveHTML(t *testing.T) {
	wantHeld(t, ActiveHTML,
		"<script>a()</script>", `<style>@import "x"</style>`, "<IFRAME>", "<frame/>", "<form><input name=card></form>", "<svg/onload=a()>",
		"<img src=x onerror=a()>", `<img src="/a"onerror = "a()">`,
		`<b title=">" ONCLICK=a()>`, "<details\nopen\nontoggle\n=a()>", "<x/onfocus=a()>",
	)
	wantPassed(t, ActiveHTML, "<b>Your form</b> is online.", "<p>1 + one = 2</p>", "online=yes", "Dear <formal name>,")
}

func TestOnlyTheHostDecides(t *testing.T) {
	forms := []string{
		"https://%s/a", "%s", "//%s", "[a](https://%s)", "![a](<https://%s/a.png>)",
		"\n[a]: https://%s", "<https://%s>", `<img src="https://%s/a">`,
	}
	seeded.Check(t, func(t *rapid.T) {
		prose := rapid.StringMatching(`[A-Za-z ,]{0,20}`)
		form := prose.Draw(t, "before") + " " + rapid.SampledFrom(forms).Draw(t, "form") + " " + prose.Draw(t, "after")
		host := rapid.StringMatching(`[a-z]{1,8}\.[a-z]{1,8}\.(com|de|io|example)`).Draw(t, "host")
		text := fmt.Sprintf(form, host)
		if Markup(text, hosts, nil) == nil {
			t.Fatalf("%q passed", text)
		}
		if hold := Markup(text, []string{host}, nil); hold != nil {
			t.Fatalf("%q was held although its host is allowed: %s", text, hold.Reason)
		}
	})
}
