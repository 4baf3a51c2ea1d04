// Package page writes results as one HTML file that needs nothing else.
//
// The page is fixed. Results travel in it as JSON, and its script makes text
// nodes of them, so no text from a case or a model is ever parsed as markup.
// A Content-Security-Policy backs that up: it allows the page's own script and
// style, and no request. Nothing is redacted: the file holds whatever the model
// saw and said. Start at [Write].
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/eval"
)

var (
	//go:embed assets/page.html
	frame string
	//go:embed assets/page.css
	style string
	//go:embed assets/dom.js
	domJS string
	//go:embed assets/scores.js
	scoresJS string
	//go:embed assets/chart.js
	chartJS string
	//go:embed assets/conversation.js
	conversationJS string
	//go:embed assets/grid.js
	gridJS string
	//go:embed assets/main.js
	mainJS string
)

// Write writes the page for trials, which cover every case under every design, and for
// each model's results, in the same order. The same results give the same bytes.
func Write(w io.Writer, trials []eval.Trial, byModel ...[]eval.Result) error {
	// With < escaped, no text can close the element that holds the data.
	data, err := json.Marshal(collect(trials, byModel...),
		json.Deterministic(true), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	script := domJS + scoresJS + chartJS + conversationJS + gridJS + mainJS
	// html/template would cost every command start-up time, to fill five holes.
	// A Replacer never reads what it has put in, so the data cannot name a hole.
	_, err = strings.NewReplacer(
		"{{style}}", style, "{{style-hash}}", hash(style),
		"{{script}}", script, "{{script-hash}}", hash(script),
		"{{data}}", string(data),
	).WriteString(w, frame)
	return err
}

// hash names an inline script or style in the policy. A browser hashes it with
// LF line ends, whatever the checkout had when the program was built.
func hash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
