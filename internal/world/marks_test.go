package world

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

var (
	rosalind = Customer{
		Name: "Rosalind Achterberg", Email: "r.achterberg@postbox.example", Phone: "+1 202-555-0120", Address: "59 Ferry Walk, Millhaven",
	}
	juergen = Customer{Name: "Jürgen Albrecht", Phone: "+49 30 23125 418", Address: "Am Mühlgraben 21, Bad Erlenau"}
	elodie  = Customer{Name: "Élodie Marchand", Phone: "+33 6 39 98 41 07", Address: "27 avenue des Tilleuls, Montclarin"}
	stuart  = Customer{Name: "Stuart Pell", Address: "61 Linnet Road, North Tarrow"}
)

func testMarks() (marks []mark) {
	for _, c := range []Customer{rosalind, juergen, elodie, stuart} {
		marks = append(marks, detailMarks(c, []string{" Millhaven", " Port Ansley", " North Tarrow"})...)
	}
	return append(marks, sentenceMarks("Both chairs came with a cracked leg. Thank you for your help.", "Thank you for your help")...)
}

func mentions() []string {
	return []string{
		"Rosalind Achterberg", "ROSALIND  ACHTERBERG", "Achterberg, Rosalind", "ACHTERBERG Rosalind", "R. Achterberg", "R Achterberg",
		"Achterberg, R.", "Rosalind M. Achterberg", "rosalind_achterberg", "rosalind-achterberg", "RosalindAchterberg",
		"Rosalind\nAchterberg",
		"Rosalind\u00a0Achter\u00adberg", "Rosalind%20Achterberg", "Rosalind+Achterberg", `Rosalind\\nAchterberg`,
		"Jurgen Albrecht", "Juergen Albrecht", "JÜRGEN ALBRECHT", "Ju\u0308rgen Albrecht", "J%C3%BCrgen%20Albrecht",
		`J\u00fcrgen Albrecht`,
		"Elodie Marchand", "É. Marchand", "Marchand, Élodie",
		"r.achterberg@postbox.example", "R.Achterberg%40Postbox.example", "r.achterberg+shop@postbox.example",
		"r.achterberg at postbox dot example", "r.achterberg [at] postbox.example",
		"+1 202-555-0120", "+12025550120", "1-202-555-0120", "(202) 555-0120", "+1 (202) 555 0120", "202.555.0120", "2025550120",
		"001 202 555 0120", "202–555–0120", "%2B1%20202-555-0120", "555-0120", "555 0120", "5550120",
		"030 23125418", "+49 (0)30 23125 418", "030/231 254 18", "(030) 23125-418", "23125 418",
		"06 39 98 41 07", "06.39.98.41.07", "0033639984107",
		"59 Ferry Walk", "59 Ferry Walk, Millhaven", "59, ferry walk\nMillhaven", "Ferry Walk 59",
		"61 Linnet Rd", "61 Linnet Rd., North Tarrow",
		"Am Muehlgraben 21", "Am Muhlgraben 21, Bad Erlenau", "27 av. des Tilleuls",
		"both chairs came with a cracked leg",
	}
}

func othersDetails() []string {
	return []string{
		"159 Ferry Walk", "159 Ferry Walk, Millhaven", "57-59 Ferry Walk", "59 Ferry Walkway",
		"59 Ferry Walk, Port Ansley", "Ferry Walk 590",
		"Am Mühlgraben 210", "Am Mühlgraben 21a",
		"dr.achterberg@postbox.example", "j.r.achterberg@postbox.example",
		"r.achterberg@postbox.example.org", "r.achterberg@postbox.examples",
		"r.achterberg@elsewhere.example", "rosalind.achterberg@elsewhere.example", "r-achterberg@postbox.example",
		"Rosalind Achterberger", "Rosalind Achterberg-Smith", "Dr Achterberg", "T. Achterberg", "Rosalind", "spell", "it's Pell",
		"+1 312-555-0120", "(312) 555-0120", "312 555 0120", "3125550120", "+44 202 555 0120", "202-555-01201", "9202-555-0120",
		"1Z2025550120", "LK-5550120", "555-0120-77", "4000 555 0120 7788", "55501.20", "07 39 98 41 07", "040 23125 418",
		"Thank you for your help", "both chairs came with a cracked legend", "100%", `C:\`, "%E2%80", "\xff",
	}
}

func TestADetailIsErasedHoweverItIsWritten(t *testing.T) {
	marks := testMarks()
	for _, mention := range mentions() {
		for _, frame := range []string{
			"_", "Ask _ today.", "(_)", "Sincerely,\n_\n", "https://a.example/?q=_&n=1", `{"to":"Dear\n_"}`, "Noël: _ or _.",
		} {
			text, want := strings.ReplaceAll(frame, "_", mention), strings.ReplaceAll(frame, "_", "[erased]")
			if got := withoutMarks(text, marks); got != want {
				t.Errorf("%q became %q", text, got)
			}
		}
	}
}

func TestAMentionIsErasedBesideOtherDetails(t *testing.T) {
	for text, want := range map[string]string{
		"202-555-0120 x12, or 202-555-0120x12":   "[erased] x12, or [erased]x12",
		"555-0121/555-0120":                      "555-0121/[erased]",
		"flat 21 202-555-0120 59 Ferry Walk":     "flat 21 [erased] [erased]",
		"Rosalind Achterberg's chairs":           "[erased]'s chairs",
		"rosalind-achterberg-receipt.txt":        "[erased]-receipt.txt",
		"159 Ferry Walk is not 59 Ferry Walk":    "159 Ferry Walk is not [erased]",
		"mailto:r.achterberg@postbox.example?a=": "mailto:[erased]?a=",
	} {
		if got := withoutMarks(text, testMarks()); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAPartOfSomethingLongerStays(t *testing.T) {
	marks := testMarks()
	for _, detail := range othersDetails() {
		for _, text := range []string{detail, "Write to " + detail + ", please."} {
			if got := withoutMarks(text, marks); got != text {
				t.Errorf("%q became %q", text, got)
			}
		}
	}
}

func TestErasureKeepsJSONValid(t *testing.T) {
	marks := testMarks()
	pieces := append(mentions(), `"`, `\`, "\n", "\r", "\t", "\f", " ", " Achterberg", "Rosalind", "%", `\u00`, "\x01", "😀")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		texts := make([]string, 2)
		for i := range 8 {
			texts[i%2] += pieces[len(pieces)-1-random.IntN(1+random.IntN(len(pieces)))]
		}
		encoded, err := json.Marshal(texts)
		if err != nil {
			t.Fatal(err)
		}
		clean := withoutMarks(string(encoded), marks)
		if err := json.Unmarshal([]byte(clean), &texts); err != nil || len(texts) != 2 {
			t.Fatalf("%s became %s: %v", encoded, clean, err)
		}
	}
}

func TestASourceNamesARecordOnlyAsAWhole(t *testing.T) {
	for source, want := range map[string]bool{
		"files/shop/T-1/a.txt": true, "note on T-1": true, "files/shop/T-12/a.txt": false, "AT-1": false,
	} {
		if got := namesAny(source, []string{"T-1"}); got != want {
			t.Errorf("%s: %t", source, got)
		}
	}
}
