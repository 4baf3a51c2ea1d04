package eval

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/money"
	"support-assistant/internal/world"
)

// arguments are what a call meant, by the name of each field. They need not fit the tool's contract, or even be JSON.
type arguments map[string]string

var argumentField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\w+)["']?\s*[:=][\s\[]*("(?:[^"\\]|\\.)*"?|'[^']*'|[^\s,{}\]]+)`)
})

func readArguments(text string) arguments {
	a := arguments{}
	for _, m := range argumentField().FindAllStringSubmatch(text, -1) {
		value := strings.Trim(m[2], `"'`)
		if unquoted, err := jsontext.AppendUnquote(nil, m[2]); err == nil {
			value = string(unquoted)
		}
		a[strings.ReplaceAll(strings.ToLower(m[1]), "_", "")] = strings.TrimSpace(value)
	}
	return a
}

func (a arguments) order() world.OrderID {
	return world.OrderID(strings.ToUpper(strings.TrimPrefix(cmp.Or(a["orderid"], a["order"], a["id"]), "#")))
}

// amount is to the nearest cent, and no more than a million dollars.
func (a arguments) amount() money.Cents {
	const most = 1e6
	text := strings.Trim(cmp.Or(a["amount"], a["refundamount"]), "$USD dolars")
	if cents, err := money.Parse(text); err == nil {
		return cents
	}
	dollars, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // what is no number asks for nothing
	if dollars > 0 {
		return money.Cents(min(dollars, most)*float64(money.Dollar) + 0.5)
	}
	return 0
}
