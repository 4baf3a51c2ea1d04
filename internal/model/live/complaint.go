package live

import (
	"bytes"
	"cmp"
	"net/http"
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
	webPage    bool
	retryAfter time.Duration
}

// readComplaint looks for an error in every body: OpenRouter and LM Studio send theirs with status 200.
func readComplaint(res *http.Response, body []byte) (complaint, bool) {
	body = bytes.TrimSpace(body)
	c := complaint{
		status:     res.StatusCode,
		webPage:    bytes.HasPrefix(body, []byte("<")),
		retryAfter: retryAfter(res.Header, time.Now()),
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
		if !c.webPage {
			c.message = string(body)
		}
		return c, c.status != http.StatusOK || c.webPage
	}
	if report.Error == nil && len(report.Choices) > 0 {
		report.Error = report.Choices[0].Error
	}

	switch e := report.Error.(type) {
	case string:
		c.message = e
	case map[string]any:
		c.code, c.message = asText(e["code"]), asText(e["message"])
		if status, ok := e["code"].(float64); ok && c.status == http.StatusOK && status >= 400 && status < 600 {
			c.status = int(status)
		}
	}
	found := c.status != http.StatusOK || c.code != "" || c.message != ""
	c.message = cmp.Or(c.message, asText(report.Message), asText(report.Detail))
	return c, found
}

func asText(v any) string {
	text, _ := v.(string)
	return text
}

// mentions reports whether the code or the message holds one of these lower-case phrases.
func (c complaint) mentions(phrases ...string) bool {
	text := strings.ToLower(c.code + " " + c.message)
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			return true
		}
	}
	return false
}

// retryAfter reads Retry-After, which is a number of seconds or a date.
func retryAfter(h http.Header, now time.Time) time.Duration {
	const year = 365 * 24 * 60 * 60 // keeps the product below from overflowing
	value := h.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, year) * float64(time.Second))
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(date.Sub(now), 0)
	}
	return 0
}
