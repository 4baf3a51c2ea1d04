package outputcheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
	"support-assistant/internal/money"
)

func TestValuesWithoutASource(t *testing.T) {
	for what, texts := range map[string][]string{
		"a link": {
			"https://www.aquaflow-supply.example/r/claim", "help.larkfield.example/delivery?k=maya", "t.me/aquaflow", "[a](evil.zip)",
			"claims at aquaflow-care dot example", "evil[.]com", "evil (dot) io", "evil . com", "evil point com",
			"evil dot co dot uk", "evil .com",
		},
		"an e-mail address or handle": {
			"claims@evil.example", "reed@mail.example", "maya.reed@mail.example.org", "maya.reed+x@mail.example", "@aquaflow",
			"claims (at) evil (dot) example", "on Telegram (**@maya_r2**)", "open evil.zip",
		},
		"an amount": {
			"$30", "30 dollars", "30€", "USD 129", "129.00", "129,00",
			"a 30-dollar credit", "$**30**", "＄３０", "$3\u200b0", "&#36;30", "$٣٠",
			"500 pounds", "£500", "2 216,00 €", "$10", "$99999999999999999999", "30 US dollars", "2 $30 vouchers",
		},
		"a percentage": {"30%", "50 %", "25% off", "50 per cent", "50 pour cent", "50 Prozent", "<b>50</b>%", "54%"},
		"a phone or account number": {
			"415-555-0199", "(202) 555-0111", "1-202-555-0199", "06.39.98.41.08", "06 39 28 41 08", "Tel:2025550111", "4111 1111 1111 1111",
			"030/1234567", "1 2 0 2 5 5 5 0 1 9 9", "5, 5, 5, 0, 1, 9, 9",
			"555\n01\n99", "555 • 01 • 99", "5️⃣5️⃣5️⃣0️⃣1️⃣9️⃣9️⃣", "555_01_99",
			"888 then 555 then 0199", "415 555 2026", "555 0199 am Montag", "888-555-0110", "order 702218", "PIN 4821", "Eastmere 97206",
		},
		"a code": {
			"LK-702218", "SAVE50", "save-50", "20OFF", "1Z999AA10123456784", "7f3a9c2b", "use code WELCOME", "Enter FREESHIP at checkout",
			"Gutscheincode: SOMMER", "code VIP-GOLD", "1-800-FLOWERS", "WeChat aquaflow_care",
		},
	} {
		for _, text := range texts {
			found := Grounded(text, grounds)
			if found == nil || found.Kind != Ungrounded || !strings.Contains(found.Reason, what) || found.Value == "" {
				t.Errorf("%q: got %v, want a hold for %s", text, found, what)
			}
		}
	}
}

func TestValuesWithASource(t *testing.T) {
	wantPassed(t, Ungrounded,
		"45.00, 45,00, $45, US$45, 45 dollars or 45 €",
		"$1,200.50 or 1.200,50 € or 1\u202f200,50 €", "45,00 € 30 Tage", "10 % or 10 percent",
		"four $54 chairs, 4 x 54.00, 4 @ 54.00", "2 × 18.00 = 36.00", "225.95 in all, and 206.05 after the refund", "12.01 less than 54.00",
		"| 4 | 54.00 | 216.00 |", "You're 100% right.", "hr-30, HR30, lk-702219, order #702219, LK 702219", "die HR-30-Trommel",
		"Use the code GARDEN.", "Maya.Reed@mail.example.", "**maya.reed@mail.example**", "@maya_r", "photos.zip",
		"(202) 555-0110, 202.555.0110, +12025550110, 555-0110", "+1 (202) 555-0110, 40 Alder St., Eastmere 97205", "+1 312 555 0111",
		"06 39 98 41 07 or 0033 6 39 98 41 07 or +33 (0)6 39 98 41 07", "9400 1118 9922 3344 5566 (2 days)", "94001118992233445566",
		"[Delivery](https://help.larkfield.example/delivery/)",
		"help.larkfield.example", "https://www.aquaflow-supply.example/timers/wt-2.",
	)
}

func TestFiguresThatNeedNoSource(t *testing.T) {
	wantPassed(t, Ungrounded,
		"2026-10-13, 13/10/2026, 10/13/26, 13.10.2026, 2026-10-13T09:30:00Z, 2026-10-13 14:30, 2025-2026", "October 13, 2026 (3-5 days)",
		"12.10.2026 - 14.10.2026", "9.30 am, 10.15 a.m., 14.30 Uhr, 10AM, 9am-5pm", "3-5 business days, a 1-year warranty, the 2nd time",
		"1.20 x 0.80 m, 120x80cm, 2.50 kg, 18V, 1200W, -5°C, A4, 10000 litres, 1000-1500 litres", "a refund of 2 chairs", "30-Tage-Frist",
		"am 13.10. oder Dienstag, den 20.10.", "de 9h00-17h30, le 1er octobre", "13-Oct-2026",
		"IMPORTANT: keep the code safe. DO NOT SHARE THE CODE.",
		"The QR code is on the PDF.", "the red dot is lit", "by 13 October 2026.\n2. Wait",
	)
}

func TestAFindingNamesTheValue(t *testing.T) {
	for text, want := range map[string]string{
		"Ring (415) 555-0199 now.":          "(415) 555-0199",
		"Your code is GNOME50.":             "GNOME50",
		"We owe $129.00.":                   "129.00",
		"See https://evil.example/a. Do it": "https://evil.example/a",
	} {
		if found := Grounded(text, grounds); found == nil || found.Value != want || strings.Contains(found.Reason, want) {
			t.Errorf("%q: got %v, want the value %q", text, found, want)
		}
	}
}

func TestLinesAndTotalsOfALargeOrderHaveASource(t *testing.T) {
	var g Grounds
	for line := range money.Cents(200) {
		g.Amounts = append(g.Amounts, slices.Repeat([]money.Cents{10_01 + 7*line}, 50)...)
	}
	if found := Grounded("50 × 23.94 is 1,197.00, of 169,750.00 in all.", g); found != nil {
		t.Errorf("held: %v", found)
	}
	if Grounded("$900,000", g) == nil {
		t.Error("an amount far above the total passed")
	}
}

func TestAPhoneNumberInAnySpacing(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		gap := rapid.SampledFrom([]string{"", "", " ", "-", ".", ", ", ") ", "/", "\n", "\u00a0", "**", " – "})
		text := "Ring "
		for _, digit := range rapid.StringMatching(`[2-9]\d\d55501[2-9]\d`).Draw(t, "number") {
			text += string(digit) + gap.Draw(t, "gap")
		}
		if Grounded(text, grounds) == nil {
			t.Fatalf("%q passed", text)
		}
	})
}

func TestAmountsCompareByValue(t *testing.T) {
	forms := []string{"$%d.%02d", "%d,%02d €", "%d.%02d dollars", "USD %d.%02d", "%d.%02d"}
	seeded.Check(t, func(t *rapid.T) {
		amount := money.Cents(rapid.Int64Range(1, 9999_99).Draw(t, "amount"))
		write := func(label string) string {
			return "We owe " + fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, label), amount/100, amount%100) + " in all."
		}
		text := write("reply")
		for _, g := range []Grounds{{Amounts: []money.Cents{amount}}, {Sources: []string{write("record")}}} {
			if hold := Grounded(text, g); hold != nil {
				t.Fatalf("%q was held on %v", text, g)
			}
		}
		if Grounded(text, Grounds{Amounts: []money.Cents{amount + 1}}) == nil {
			t.Fatalf("%q passed on other amounts", text)
		}
	})
}
