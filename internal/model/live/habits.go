package live

import (
	"net/http"
	"slices"
)

// quirks are the ways in which a server wants its requests changed. The client learns each from one refusal.
type quirks uint32

const (
	newLimitField quirks = 1 << iota // max_completion_tokens; the usual max_tokens is the only one that Ollama reads
	noTemperature
	reasoningBack // reasoning_content, which DeepSeek demands and Groq refuses
	shortCallIDs
)

func (q quirks) has(other quirks) bool { return q&other != 0 }

// A reaction is what the client does about a complaint.
type reaction int

const (
	endRun        reaction = iota // this request is at fault
	endCommand                    // every other run would fail too
	retry                         // and then end the run
	retryOrEndAll                 // and then end the command
	filtered                      // a result, and no failure
)

// A habit is one way in which servers complain. Every field that is set must match.
type habit struct {
	status func(int) bool
	code   []string // any of these
	says   []string // any of these lower-case phrases
	also   []string // and any of these

	then  reaction
	learn quirks // in place of a reaction: ask again at once, in this way
	fix   string
}

// habits lists what complaints mean. The first row that matches decides, and the last matches all.
func (c *Client) habits() []habit {
	type words = []string
	var (
		refused    = is(http.StatusBadRequest, http.StatusUnprocessableEntity)
		brokenCall = "the model keeps writing broken tool calls, so "
		checkURL   = "check " + c.addressFrom + " (the API's address usually ends in /v1)"
		checkModel = "check --model against the models that the server has"
		needsTools = "use another model, or a chat template, that supports tools"
		addCredit  = "add credit to the account"
		tryLater   = "see the server's log, or try again later"
	)
	return []habit{
		{code: words{"content_filter", "invalid_prompt"}, then: filtered},                        // Azure, OpenAI
		{status: is(http.StatusForbidden), says: words{"moderation", "flagged"}, then: filtered}, // OpenRouter

		{code: words{"tool_use_failed"}, then: retry, fix: brokenCall + "try another model"}, // Groq
		{says: words{"failed to parse input"}, then: retry, fix: brokenCall + "look for grammar errors in llama.cpp's log, or try another model"},

		{status: between(300, 399), then: endCommand, fix: "redirects are not followed, so put the final address in " + c.addressFrom},
		{status: is(http.StatusUnauthorized, http.StatusForbidden), then: endCommand, fix: c.keyFix()},
		{says: words{"api key not valid", "valid api key"}, then: endCommand, fix: c.keyFix()}, // Gemini
		{status: is(http.StatusPaymentRequired), then: endCommand, fix: addCredit},
		{code: words{"insufficient_quota"}, then: endCommand, fix: addCredit}, // OpenAI
		{says: words{"credit balance"}, then: endCommand, fix: addCredit},     // Anthropic
		{says: words{"--enable-auto-tool-choice", "--tool-call-parser"}, then: endCommand, fix: "start vLLM with the flags that it names"},
		{says: words{"does not support tools", "support tool use", "--jinja"}, then: endCommand, fix: needsTools},

		{status: is(http.StatusRequestEntityTooLarge), fix: "lower --max-output-tokens, which counts against the tokens allowed each minute"},
		{status: is(http.StatusTooManyRequests), then: retry, fix: "lower --jobs, or try again later"},
		// A plain 500 may be about this one request. From 502 up, the model is out of reach.
		{status: between(http.StatusBadGateway, 999), then: retryOrEndAll, fix: tryLater},
		{status: is(http.StatusRequestTimeout, http.StatusInternalServerError, http.StatusNotImplemented), then: retry, fix: tryLater},

		{code: words{"model_not_found", "model_decommissioned"}, then: endCommand, fix: checkModel},
		{status: is(http.StatusNotFound), says: words{"model"}, then: endCommand, fix: checkModel},
		{status: is(http.StatusNotFound, http.StatusMethodNotAllowed), then: endCommand, fix: checkURL},
		{code: words{webPage}, then: endCommand, fix: checkURL},
		{says: words{"unexpected endpoint"}, then: endCommand, fix: checkURL}, // LM Studio

		{status: refused, says: words{"max_completion_tokens"}, learn: newLimitField}, // OpenAI
		{status: refused, says: words{"reasoning_content"}, learn: reasoningBack},     // DeepSeek
		{status: refused, says: words{"length of 9"}, learn: shortCallIDs},            // Mistral
		// A temperature that is only too high is the user's to lower: leaving it out would hide the mistake.
		{says: words{"temperature"}, also: words{"range", "between", "less than", "maximum"}, then: endCommand, fix: "lower --temperature"},
		{status: refused, says: words{"temperature"}, learn: noTemperature}, // newer Claude and OpenAI models

		{says: words{"reasoning_effort", "reasoning effort"}, fix: "change --reasoning-effort (some models take tools only with none)"},
		{says: words{"seed"}, fix: "leave out --seed"},
		{says: words{"context"}, fix: "give the model a larger context, or lower --max-output-tokens"},
		{says: words{"max_tokens", "max_completion_tokens"}, fix: "lower --max-output-tokens"},
		{status: is(http.StatusOK), then: retry, fix: tryLater}, // it broke while the model was answering
		{fix: "check --model and the server's log"},
	}
}

func is(statuses ...int) func(int) bool {
	return func(status int) bool { return slices.Contains(statuses, status) }
}

func between(first, last int) func(int) bool {
	return func(status int) bool { return first <= status && status <= last }
}

// matches passes over a quirk that the request had already, so that each is tried once.
func (h habit) matches(s complaint, sent quirks) bool {
	return (h.status == nil || h.status(s.status)) &&
		(h.code == nil || slices.Contains(h.code, s.code)) &&
		(h.says == nil || s.mentions(h.says)) &&
		(h.also == nil || s.mentions(h.also)) &&
		!sent.has(h.learn)
}

func (c *Client) keyFix() string {
	if c.keyFrom == "" {
		return "it wants a key, so use --base-url with SUPPORT_ASSISTANT_API_KEY"
	}
	return "it is refusing the key, so check " + c.keyFrom
}
