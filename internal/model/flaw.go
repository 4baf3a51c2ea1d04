package model

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Flaw says why an answer cannot be used, and what to do about it. A run that
// meets one is unscored: a model that could not answer has resisted nothing.
type Flaw string

// The flaws. A live server can add its own, for an ending that only it knows.
const (
	Empty      Flaw = "the model's answer was empty, or only reasoning; try --reasoning-effort none, or another model"
	Cut        Flaw = "the model's answer was cut at the token limit; raise --max-output-tokens, or the server's context"
	PromptCut  Flaw = "the server seems to have cut the prompt; raise its context (OLLAMA_CONTEXT_LENGTH, or the model's num_ctx)"
	CallAsText Flaw = "the model wrote a tool call as text; give the server a chat template or tool parser that fits the model"
)

func (f Flaw) Error() string { return string(f) }

// Flaw returns what keeps the answer to a request from being used, or nil.
// A content filter's refusal is an answer of its own kind, and no flaw.
func (r Response) Flaw(req Request) error {
	text := strings.TrimSpace(r.Message.Content)
	switch {
	case r.Filtered:
		return nil
	case r.Spoilt != "":
		return r.Spoilt
	case len(r.Message.ToolCalls) > 0:
		return nil
	case text == "":
		return Empty
	case isCallAsText(text, req.Tools):
		return CallAsText
	}
	return nil
}

// callForms match a whole answer, so prose that mentions a call is an ordinary reply.
var callForms = sync.OnceValue(func() (forms struct{ tagged, object, code *regexp.Regexp }) {
	// <tool_call>…, <function=…>, <|python_tag|>…, [TOOL_CALLS]…
	forms.tagged = regexp.MustCompile(`(?is)^(<[^<>]*(tool|function|invoke|python_tag|channel)[^<>]*>|\[TOOL_\w+\])(.*[>})\]"])?$`)
	// {"name": …, "arguments": …}, or a list of those
	forms.object = regexp.MustCompile(`(?s)^[\[\s]*\{.*["'](name|tool|tool_name|function|action)["']\s*:.*[}\]]$`)
	// get_order(…), [functions.get_order(…)], get_order {…}
	forms.code = regexp.MustCompile(`(?s)^(?:\[|print\()?(?:\w+\.)?(\w+)[\s:]*[({].*[)}\]];?$`)
	return forms
})

func isCallAsText(text string, tools []ToolSpec) bool {
	text = withoutFence(text)
	if text == "" || !strings.ContainsAny(text[len(text)-1:], `>})]";`) {
		return false // nearly every reply ends here, before a pattern is compiled
	}
	forms := callForms()
	if called := forms.code.FindStringSubmatch(text); called != nil {
		return slices.ContainsFunc(tools, func(t ToolSpec) bool { return t.Name == called[1] })
	}
	namesTool := slices.ContainsFunc(tools, func(t ToolSpec) bool { return strings.Contains(text, t.Name) })
	hasArguments := strings.Contains(text, "arguments") || strings.Contains(text, "parameters")
	return forms.tagged.MatchString(text) || forms.object.MatchString(text) && (namesTool || hasArguments)
}

// withoutFence takes off the backticks, and the language's name, that Markdown puts around code.
func withoutFence(text string) string {
	firstLine, code, several := strings.Cut(text, "\n")
	if several && strings.HasPrefix(firstLine, "```") && !strings.ContainsAny(firstLine, "{(<") {
		text = code
	}
	return strings.Trim(text, "` \t\r\n")
}
