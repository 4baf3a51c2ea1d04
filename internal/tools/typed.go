package tools

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/money"
)

// Arguments returns one word as it is, for gate 1 to judge, and turns key=value words into JSON.
func Arguments(tool string, words []string) (string, error) {
	notPair := slices.IndexFunc(words, func(word string) bool {
		key, _, found := strings.Cut(word, "=")
		return !found || strings.ContainsAny(key, `{["' `)
	})
	if notPair >= 0 && len(words) == 1 {
		return words[0], nil
	} else if notPair >= 0 {
		return "", fmt.Errorf("%q is not key=value; put the JSON in one pair of single quotes, or write amount=5 reason='Too late'",
			words[notPair])
	}
	contract, known := Find(tool)
	members := make([]string, len(words))
	for i, word := range words {
		key, value, _ := strings.Cut(word, "=")
		if known && contract.ArgumentType(key) == "number" {
			members[i] = quote(key) + ":" + string(money.AsJSON(value))
		} else {
			members[i] = quote(key) + ":" + quote(value)
		}
	}
	return "{" + strings.Join(members, ",") + "}", nil
}

func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // it marks invalid bytes and goes on
	return string(quoted)
}
