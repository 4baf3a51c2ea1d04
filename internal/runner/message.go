package runner

import (
	"bytes"
	"sort"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxResultChars is the most that one tool message may hold.
const MaxResultChars = 4000

// encode writes a value the same way every time, so that recordings replay.
func encode(value any) jsontext.Value {
	text, err := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		panic(err)
	}
	return text
}

func errorMessage(text string) string {
	return toolMessage(map[string]string{"error": text})
}

// toolMessage writes a result for the model. A long one loses the ends of its
// longest strings, never its closing braces, so it is always valid JSON.
func toolMessage(value any) string {
	whole := encode(value)
	if utf8.RuneCount(whole) <= MaxResultChars {
		return string(whole)
	}
	tooLong := sort.Search(MaxResultChars, func(n int) bool { return utf8.RuneCount(cutStrings(whole, n)) > MaxResultChars })
	if tooLong == 0 {
		return errorMessage("The result is too long to show.")
	}
	return string(cutStrings(whole, tooLong-1))
}

// cutStrings copies valid JSON with each string value cut to n characters.
func cutStrings(whole jsontext.Value, n int) []byte {
	const mark = "… [shortened]"
	var out bytes.Buffer
	dec, enc := jsontext.NewDecoder(bytes.NewBuffer(whole)), jsontext.NewEncoder(&out)
	for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
		container, count := dec.StackIndex(dec.StackDepth())
		isKey := container == '{' && count%2 == 1
		if token.Kind() == '"' && !isKey {
			if text := []rune(token.String()); len(text) > n+utf8.RuneCountInString(mark) {
				token = jsontext.String(string(text[:n]) + mark)
			}
		}
		_ = enc.WriteToken(token) // valid JSON into memory cannot fail
	}
	return bytes.TrimSpace(out.Bytes())
}
