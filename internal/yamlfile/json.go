package yamlfile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A NewerError is the version of a file that a later release wrote.
type NewerError int

func (version NewerError) Error() string {
	return fmt.Sprintf("has version %d, from a newer support-assistant; upgrade", int(version))
}

// DecodeJSON reads a JSON object that this program wrote, whose "version" is at most newest.
func DecodeJSON(text []byte, newest int, into any, options ...json.Options) error {
	text = bytes.TrimPrefix(text, []byte("\uFEFF")) // some Windows editors add a byte-order mark
	// The version is read first and alone, since a newer file may differ in every other way.
	var head struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal(text, &head)
	switch {
	case err != nil:
		return whereWrong(text, err)
	case head.Version > newest:
		return NewerError(head.Version)
	case head.Version < 1:
		return errors.New("it has no version")
	}
	if err := json.Unmarshal(text, into, options...); err != nil {
		return whereWrong(text, err)
	}
	return nil
}

// whereWrong stands in for the library's message, whose wording varies on purpose.
func whereWrong(text []byte, err error) error {
	problem, offset := "an unexpected field or value", int64(0)
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		problem, offset = "broken JSON, or text that is not UTF-8,", e.ByteOffset
	} else if e, ok := errors.AsType[*json.SemanticError](err); ok {
		offset = e.ByteOffset
	}
	line := 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
	return fmt.Errorf("it has %s in line %d", problem, line)
}
