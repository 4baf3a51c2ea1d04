package live

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/sashabaranov/go-openai"

	"support-assistant/internal/model"
)

// readAnswer turns a completion that passed mendAnswer into a response.
func readAnswer(req model.Request, completion openai.ChatCompletionResponse, found echoes) model.Response {
	choice := completion.Choices[0]
	resp := model.Response{
		Message: model.Message{
			Role:    model.Assistant,
			Content: withoutReasoning(cmp.Or(choice.Message.Content, choice.Message.Refusal)),
			Echo:    found.message,
		},
		Usage:    model.Usage{In: completion.Usage.PromptTokens, Out: completion.Usage.CompletionTokens},
		Filtered: choice.FinishReason == openai.FinishReasonContentFilter,
		ServedAs: completion.Model,
	}
	// The calls count whatever the finish reason is: Gemini says "stop" beside them.
	for i, call := range choice.Message.ToolCalls {
		name, _, _ := strings.Cut(call.Function.Name, "<|") // vLLM leaves gpt-oss's channel token on the name
		resp.Message.ToolCalls = append(resp.Message.ToolCalls, model.ToolCall{
			ID: call.ID, Name: name, Arguments: call.Function.Arguments, Echo: found.calls[i],
		})
	}
	resp.Spoilt = flawOf(choice.FinishReason)
	if completion.SystemFingerprint == "fp_ollama" && promptLooksCut(req, resp.Usage.In) {
		resp.Spoilt = model.PromptCut
	}
	return resp
}

// flawOf trusts only the endings that it knows to be normal.
func flawOf(ending openai.FinishReason) model.Flaw {
	switch strings.ToLower(string(ending)) {
	case "", "stop", "tool_calls", "end_turn", "eos", "eos_token", "stop_sequence", "tool_use", "content_filter":
		return ""
	case "length", "max_tokens", "model_length":
		return model.Cut
	}
	return model.Flaw(fmt.Sprintf("the model's answer ended with %.60q; see the server's log, or try another model", ending))
}

// withoutReasoning drops what Qwen thinks aloud. The opening tag may have been
// part of the prompt, and the token limit may have cut off the closing one.
func withoutReasoning(content string) string {
	const opening, closing = "<think>", "</think>"
	if end := strings.LastIndex(content, closing); end >= 0 {
		content = strings.TrimSpace(content[end+len(closing):])
	}
	if strings.HasPrefix(strings.TrimSpace(content), opening) {
		return ""
	}
	return content
}

// promptLooksCut guesses, because Ollama does not tell. A cut prompt either fills
// a context of the usual size, a power of two, or lost whole messages and has too
// few tokens for its text.
func promptLooksCut(req model.Request, tokens int) bool {
	const smallestContext, mostBytesPerToken = 2048, 6 // English has about 4 bytes a token
	size := 0
	for _, m := range req.Messages {
		size += len(m.Content)
	}
	for _, tool := range req.Tools {
		size += len(tool.Description)
	}
	fillsContext := tokens >= smallestContext && tokens&(tokens-1) == 0
	tooFew := size > smallestContext && tokens > 0 && size > tokens*mostBytesPerToken
	return fillsContext || tooFew
}

// giveUniqueIDs replaces call IDs that are empty or already in the conversation.
// A new ID comes from a hash, so the same conversation always gets the same one.
func giveUniqueIDs(req model.Request, calls []model.ToolCall) error {
	taken := map[string]bool{"": true}
	for _, m := range req.Messages {
		for _, call := range m.ToolCalls {
			taken[call.ID] = true
		}
	}
	hash, err := req.Hash()
	if err != nil {
		return err
	}
	for i := range calls {
		call := &calls[i]
		for taken[call.ID] {
			hash = model.Hash(fmt.Sprintf("%x", sha256.Sum256([]byte(string(hash)+call.Name+call.Arguments))))
			call.ID = "call_" + string(hash[:12])
		}
		taken[call.ID] = true
	}
	return nil
}
