package live

import (
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/model"
)

func TestSchemasAreSentInAFormThatLlamaCppCanCompile(t *testing.T) {
	for schema, want := range map[string]string{
		`{"pattern":"^LK-\\d{6}$"}`:                        `{"pattern":"^LK-[0-9]{6}$"}`,
		`{"type":"string","maxLength":4000}`:               `{"type":"string"}`,
		`{"type":"string","maxLength":20000}`:              `{"type":"string"}`,
		`{"type":"string","minLength":3,"maxLength":1999}`: `{"type":"string","minLength":3,"maxLength":1999}`,
	} {
		sent := chatRequest(model.Request{Tools: []model.ToolSpec{{Parameters: jsontext.Value(schema)}}}).Tools[0].Function.Parameters
		if got := string(sent.(jsontext.Value)); got != want {
			t.Errorf("%s was sent as %s, want %s", schema, got, want)
		}
	}
}
