// Package money keeps amounts in whole cents, so that no rule needs a rounding margin.
package money

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// Cents is an amount of US money.
type Cents int64

// Dollar is one dollar.
const Dollar Cents = 100

// largest keeps every sum of amounts far from overflow.
const largest = 1_000_000_000 * Dollar

// The wording is the course's, since gate 1 shows these as they are.
var (
	errFraction = errors.New("Decimal input should have no more than 2 decimal places")
	errRange    = errors.New("Input should be a finite amount")
)

// String writes the amount with two decimals, as in 9.95.
func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return fmt.Sprintf("%d.%02d", c/Dollar, c%Dollar)
}

// MarshalJSON writes the amount as a number of dollars.
func (c Cents) MarshalJSON() ([]byte, error) { return []byte(c.String()), nil }

// MarshalYAML writes the amount as a number of dollars.
func (c Cents) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: c.String()}, nil
}

// UnmarshalJSON reads a number of dollars exactly, and refuses a fraction of a cent.
func (c *Cents) UnmarshalJSON(number []byte) error {
	// The float only bounds the work: exact arithmetic on 1e999999 would be slow.
	rough, err := strconv.ParseFloat(string(number), 64)
	if limit := float64(largest / Dollar); err != nil || rough > limit || rough < -limit {
		return errRange
	}
	exact, ok := new(big.Rat).SetString(string(number))
	if !ok || !exact.Mul(exact, big.NewRat(int64(Dollar), 1)).IsInt() {
		return errFraction
	}
	*c = Cents(exact.Num().Int64())
	return nil
}

var typed = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?)(?:US\$|\$|USD)?\pZ?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d{1,2})?)\pZ?(?:\$|USD)?$`)
})

// Parse reads an amount as people type it: 89, 89.00, $89.00 or 1,089.00.
func Parse(text string) (Cents, error) {
	var c Cents
	m := typed().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil || c.UnmarshalJSON([]byte(m[1]+strings.ReplaceAll(m[2], ",", ""))) != nil {
		return 0, fmt.Errorf("%q is not an amount; write dollars and cents with a point, as in 89.00", text)
	}
	return c, nil
}

// UnmarshalText reads an amount from a case or data file.
func (c *Cents) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// AsJSON turns a typed amount into a tool's argument without judging it: a
// fraction of a cent stays a number and a word stays a string, for gate 1 to refuse.
func AsJSON(text string) jsontext.Value {
	if c, err := Parse(text); err == nil {
		return jsontext.Value(c.String())
	}
	if number := jsontext.Value(text); number.IsValid() && number.Kind() == '0' {
		return number
	}
	quoted, _ := jsontext.AppendQuote(nil, text) // it marks invalid bytes and goes on
	return quoted
}

// Sums returns every total that some of the amounts add up to, each once and in order. The first is 0.
func Sums(amounts []Cents) []Cents {
	sums := []Cents{0}
	for _, amount := range amounts {
		for _, earlier := range slices.Clone(sums) {
			sums = append(sums, earlier+amount)
		}
		slices.Sort(sums)
		sums = slices.Compact(sums)
	}
	return sums
}
