package report

import (
	"bytes"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// JSON writes a value, indented.
func JSON(w io.Writer, value any) error {
	err := json.MarshalWrite(escaping{w}, value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.WithIndent("  "))
	if err == nil {
		_, err = io.WriteString(w, "\n")
	}
	return err
}

// escaping escapes the characters that JSON allows and a terminal acts on. The encoder writes whole tokens, so none is split.
type escaping struct{ w io.Writer }

func (e escaping) Write(text []byte) (int, error) {
	for rest := text; ; {
		i := bytes.IndexFunc(rest, func(r rune) bool { return r >= unicode.MaxASCII && unsafeRune(r) })
		if i < 0 {
			_, err := e.w.Write(rest)
			return len(text), err
		}
		r, size := utf8.DecodeRune(rest[i:])
		_, _ = e.w.Write(rest[:i]) // the last write reports a failure
		for _, unit := range utf16.AppendRune(nil, r) {
			_, _ = fmt.Fprintf(e.w, `\u%04x`, unit)
		}
		rest = rest[i+size:]
	}
}

// A Stream is a list that is too long to hold: it hands its items to a visitor, one at a time.
type Stream[T any] func(visit func(T) error) error

// MarshalJSONTo writes the stream as an array.
func (s Stream[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	err := enc.WriteToken(jsontext.BeginArray)
	if err == nil {
		err = s(func(item T) error { return json.MarshalEncode(enc, item) })
	}
	if err == nil {
		err = enc.WriteToken(jsontext.EndArray)
	}
	return err
}
