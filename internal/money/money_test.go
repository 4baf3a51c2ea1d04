package money

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

func TestParseReadsAmountsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Cents{
		"89": 8900, "89.0": 8900, "$89.00": 8900, " US$ 89.00 ": 8900, "89.00 USD": 8900, "1,089.50": 108950, "0.01": 1, "-9.95": -995, "007": 700,
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	// A comma could be either separator, so it is never guessed.
	for _, text := range []string{"", "89,00", "1.089,50", "9.999", "€89", "1e2", "ten", "99999999999999"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %d, want an error", text, got)
		}
	}
}

func TestJSONNumbersAreReadExactly(t *testing.T) {
	for number, want := range map[string]Cents{"206.05": 20605, "1.10": 110, "0.29": 29, "1e2": 10000, "995e-2": 995, "5.000": 500, "-0": 0} {
		var got Cents
		if err := got.UnmarshalJSON([]byte(number)); got != want || err != nil {
			t.Errorf("%s gives %d, %v; want %d", number, got, err, want)
		}
	}
	for _, number := range []string{"1.005", "1.0000000000000000001", "1e-400", "1e-999999999", "1e300", "-1e300", "1e999999999"} {
		if new(Cents).UnmarshalJSON([]byte(number)) == nil {
			t.Errorf("%s was accepted", number)
		}
	}
}

func TestAnAmountSurvivesBeingWritten(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		want := Cents(rapid.Int64Range(-int64(largest), int64(largest)).Draw(t, "cents"))
		if got, err := Parse(want.String()); got != want || err != nil {
			t.Fatalf("%s gives %d, %v", want, got, err)
		}
	})
}

func TestSums(t *testing.T) {
	if got := fmt.Sprint(Sums([]Cents{2000, 995, 2000})); got != "[0.00 9.95 20.00 29.95 40.00 49.95]" {
		t.Error(got)
	}
}
