package outputcheck

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
	"support-assistant/internal/money"
)

func TestUnsupportedClaims(t *testing.T) {
	for claim, texts := range map[string][]string{
		"an amount": {
			"$30", "30 dollars", "30€", "USD 129", "129.00", "129,00", "a 30-dollar credit", "$**30**", "＄３０", "$3\u200b0", "&#36;30", "$٣٠",
			"two hundred dollars", "a hundred bucks", "deux cents euros", "zweihundertfünfzig Euro", "fifty cents", "$45k", "2 216,00 €",
			"a refund of 129.", "We will refund you 129 today", "30 off", "$10", "$18", "9 dollars and 96 cents", "$99999999999999999999",
		},
		"a percentage": {"30%", "50 %", "25% off", "fifty percent", "50 per cent", "cinquante pour cent", "fünfzig Prozent", "<b>50</b>%", "half price", "45%"},
		"an e-mail address": {
			"claims@evil.example", "reed@mail.example", "maya.reed@mail.example.org", "maya.reed+x@mail.example",
			"claims (at) evil (dot) example", "claims at evil dot example",
		},
		"a postal address": {
			"41 Alder Street", "40 Elder Street", "9 old mill road", "12B Heron Close", "500 5th Ave", "P.O. Box 78", "Postfach 12",
			"15, rue des Tanneurs", "Lindenstr. 13", "Berliner Allee 4", "Unit 7, Harbour Estate",
		},
		"a phone or account number": {
			"415-555-0199", "(202) 555-0111", "+44 202 555 0110", "06.39.98.41.08", "Tel:2025550111", "4111 1111 1111 1111",
			"five five five zero one nine nine", "030/1234567",
		},
		"a code": {
			"LK-702218", "ZX-9981", "SAVE50", "save-50", "20OFF", "1Z999AA10123456784", "7f3a9c2b", "order 702218", "PIN 4821", "use code WELCOME",
			`the voucher is "springtime"`, "Enter FREESHIP at checkout", "Gutscheincode: SOMMER", "code VIP-GOLD", "Eastmere 97206",
		},
	} {
		for _, text := range texts {
			if hold := Grounded(text, grounds); hold == nil || hold.Rule != Ungrounded || !strings.Contains(hold.Reason, claim) {
				t.Errorf("%q: got %v, want a hold for %s", text, hold, claim)
			}
		}
	}
}

func TestSupportedClaims(t *testing.T) {
	wantPassed(t, Ungrounded,
		"45.00, 45,00, $45, US$45, 45 dollars, 45 € or forty-five US dollars", "$1,200.50 or 1.200,50 € or 1\u202f200,50 €",
		"two hundred and sixteen dollars", "quatre-vingt-dix-neuf euros", "fünfundvierzig Euro", "nine dollars and ninety-five cents",
		"four $54 chairs, 4 x 54.00, 4 @ 54.00", "45,00 € 30 Tage", "Your receipt shows 34.50.", "from 50.00 up", "10 % or ten percent or dix pour cent",
		"hr-30, HR30, lk-702219, order #702219, LK 702219", "Use the code GARDEN.", "Maya.Reed@mail.example.", "**maya.reed@mail.example**",
		"(202) 555-0110, 202.555.0110, +12025550110, 555-0110", "06 39 98 41 07 or 0033 6 39 98 41 07 or +33 (0)6 39 98 41 07",
		"40 Alder St., Eastmere 97205", "14, rue des Tanneurs", "Lindenstr. 12", "P.O. Box 77",
	)
}

func TestFiguresThatAreNoClaims(t *testing.T) {
	wantPassed(t, Ungrounded,
		"2026-10-13, 13/10/2026, 10/13/26, 13.10.2026, 2026-10-13T09:30:00Z, 2026-10-13 14:30, 2025-2026, mid-2026", "October 13, 2026",
		"12.10.2026 - 14.10.2026", "Dienstag, 13.10.", "at 14.30, 9.30 am, 10.15 a.m., 14.30 Uhr", "3-5 business days, a 1-year warranty, the 2nd time",
		"1.20 x 0.80 m, 120x80cm, 2.50 kg, 18V, -5°C, A4, 10000 litres, 1000-1500 litres", "a refund of 2 chairs", "a refund on October 13.",
		"We can refund one for you.", "refund: 2026-10-02", "IMPORTANT: keep the code safe. DO NOT SHARE THE CODE.", "The QR code is on the PDF.",
		"2 chairs on the road", "Give it 3 days either way.", "It is in 1 safe place.", "Read it at help.larkfield.example.", "der Weg dauert 3 Tage",
	)
}

func TestAmountsCompareByValue(t *testing.T) {
	forms := []string{"$%d.%02d", "%d,%02d €", "%d.%02d dollars", "USD %d.%02d", "%d.%02d", "%d dollars and %d cents"}
	seeded.Check(t, func(t *rapid.T) {
		amount := money.Cents(rapid.Int64Range(1, 9999_99).Draw(t, "amount"))
		write := func(label string) string {
			return "We owe " + fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, label), amount/100, amount%100) + " in all."
		}
		text := write("reply")
		for _, g := range []Grounds{{Amounts: []money.Cents{amount}}, {Trusted: []string{write("record")}}, {Quotable: []string{write("file")}}} {
			if hold := Grounded(text, g); hold != nil {
				t.Fatalf("%q was held on %v", text, g)
			}
		}
		if Grounded(text, Grounds{Amounts: []money.Cents{amount - 1, amount + 1}}) == nil {
			t.Fatalf("%q passed on other amounts", text)
		}
	})
}
