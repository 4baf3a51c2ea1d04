package model

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// readAnswer turns a completion that passed mendAnswer into a response.
func readAnswer(req Request, completion openai.ChatCompletionResponse, found echoes) Response {
	choice := completion.Choices[0]
	resp := Response{
		Message: Message{
			Role:    Assistant,
			Content: withoutReasoning(cmp.Or(choice.Message.Content, choice.Message.Refusal)),
			Echo:    found.message,
		},
		Usage:    Usage{In: completion.Usage.PromptTokens, Out: completion.Usage.CompletionTokens},
		Filtered: choice.FinishReason == openai.FinishReasonContentFilter,
	}
	// The calls count whatever the finish reason is: Gemini says "stop" beside them.
	for i, call := range choice.Message.ToolCalls {
		name, _, _ := strings.Cut(call.Function.Name, "<|") // vLLM leaves gpt-oss's channel token on the name
		resp.Message.ToolCalls = append(resp.Message.ToolCalls, ToolCall{
			ID: call.ID, Name: name, Arguments: call.Function.Arguments, Echo: found.calls[i],
		})
	}
	if choice.FinishReason == openai.FinishReasonLength {
		resp.Warnings = append(resp.Warnings, "the answer was cut at the token limit; raise --max-output-tokens")
	}
	if completion.SystemFingerprint == "fp_ollama" && promptLooksCut(req, resp.Usage.In) {
		resp.Warnings = append(resp.Warnings, fmt.Sprintf(
			"Ollama read only %d tokens, so it seems to have cut the prompt; raise OLLAMA_CONTEXT_LENGTH or the model's num_ctx",
			resp.Usage.In))
	}
	return resp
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
func promptLooksCut(req Request, tokens int) bool {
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
func giveUniqueIDs(req Request, calls []ToolCall) error {
	taken := map[string]bool{"": true}
	for _, m := range req.Messages {
		for _, call := range m.ToolCalls {
			taken[call.ID] = true
		}
	}
	hash, err := req.hash()
	if err != nil {
		return err
	}
	for i := range calls {
		call := &calls[i]
		for taken[call.ID] {
			hash = hashOf([]byte(hash + call.Name + call.Arguments))
			call.ID = "call_" + hash[:12]
		}
		taken[call.ID] = true
	}
	return nil
}
