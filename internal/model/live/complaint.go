package live

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// A complaint is a server's report of an error, whichever form it came in.
type complaint struct {
	status     int
	code       string
	message    string
	retryAfter time.Duration
}

// webPage is the code of a complaint that came as HTML.
const webPage = "web_page"

// maxRawBytes bounds the work on complaints that hold complaints.
const maxRawBytes = 16 << 10

// An object is JSON whose shape differs from server to server.
type object = map[string]any

// readComplaint looks for an error in every body: OpenRouter and LM Studio send theirs with status 200.
func readComplaint(res *http.Response, body []byte) (complaint, bool) {
	c, found := parseComplaint(res.StatusCode, body)
	c.retryAfter = cmp.Or(retryAfter(res.Header, time.Now()), c.retryAfter)
	return c, found
}

func parseComplaint(status int, body []byte) (complaint, bool) {
	body = bytes.TrimSpace(body)
	if bytes.HasPrefix(body, []byte("<")) {
		return complaint{status: status, code: webPage}, true
	}
	var report struct {
		Error   any `json:"error"`
		Message any `json:"message"`
		Detail  any `json:"detail"`
		Choices []struct {
			Error any `json:"error"`
		} `json:"choices"`
	}
	inner := body
	if bytes.HasPrefix(body, []byte("[")) { // Gemini puts its error in a list
		inner = bytes.TrimSuffix(body[1:], []byte("]"))
	}
	if checkShape(inner) != nil || json.Unmarshal(inner, &report, lenient()) != nil {
		return complaint{status: status, message: string(body)}, status != http.StatusOK
	}
	if report.Error == nil && len(report.Choices) > 0 {
		report.Error = report.Choices[0].Error
	}
	c := complaint{status: status, message: asText(report.Error)}
	if e, ok := report.Error.(object); ok {
		c.read(e)
	}
	found := c.status != http.StatusOK || c.code != "" || c.message != ""
	c.message = cmp.Or(c.message, describe(report.Message), describe(report.Detail))
	return c, found
}

// read takes in an error object.
func (c *complaint) read(e object) {
	c.code, c.message = asText(e["code"]), describe(e["message"])
	if status, ok := e["code"].(float64); ok && c.status == http.StatusOK && status >= 400 && status < 600 {
		c.status = int(status)
	}
	details, _ := e["details"].([]any)
	for _, detail := range details { // Gemini
		if wait, err := time.ParseDuration(asText(member(detail, "retryDelay"))); err == nil {
			c.retryAfter = max(wait, 0)
		}
	}
	if raw := describe(member(e["metadata"], "raw")); raw != "" { // OpenRouter passes on its provider's own complaint
		cause, _ := parseComplaint(c.status, []byte(raw[:min(len(raw), maxRawBytes)]))
		c.code, c.retryAfter = cmp.Or(c.code, cause.code), cmp.Or(c.retryAfter, cause.retryAfter)
		c.message += ": " + cmp.Or(cause.message, raw)
	}
}

func member(v any, name string) any {
	o, _ := v.(object)
	return o[name]
}

func asText(v any) string {
	text, _ := v.(string)
	return text
}

// describe turns a message into text. Mistral's is a list of faults, each with its place and a copy of the input.
func describe(v any) string {
	switch v := v.(type) {
	case nil:
		return ""
	case []any:
		parts := make([]string, len(v))
		for i, part := range v {
			parts[i] = describe(part)
		}
		return strings.Join(parts, ", ")
	case object:
		if v["detail"] != nil {
			return describe(v["detail"])
		}
		if v["msg"] != nil {
			return fmt.Sprintf("%s (at %s)", describe(v["msg"]), describe(v["loc"]))
		}
		text, _ := json.Marshal(v, lenient(), json.Deterministic(true)) // it was decoded from JSON
		return string(text)
	}
	return fmt.Sprint(v)
}

// mentions reports whether the code or the message holds one of these lower-case phrases.
func (c complaint) mentions(phrases []string) bool {
	text := strings.ToLower(c.code + " " + c.message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// retryAfter reads OpenAI's Retry-After-Ms, or else Retry-After, which is a number of seconds or a date.
func retryAfter(h http.Header, now time.Time) time.Duration {
	if date, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		return cmp.Or(duration(h.Get("Retry-After-Ms"), time.Millisecond), max(date.Sub(now), 0))
	}
	return cmp.Or(duration(h.Get("Retry-After-Ms"), time.Millisecond), duration(h.Get("Retry-After"), time.Second))
}

func duration(number string, unit time.Duration) time.Duration {
	const year = 365 * 24 * time.Hour // keeps the result from overflowing
	n, err := strconv.ParseFloat(number, 64)
	if err != nil || !(n > 0) {
		return 0
	}
	return time.Duration(min(n*float64(unit), float64(year)))
}
