package live

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"github.com/sashabaranov/go-openai"

	"support-assistant/internal/model"
)

// readAnswer turns a completion that passed mendAnswer into a response.
func readAnswer(req model.Request, completion openai.ChatCompletionResponse, found echoes) model.Response {
	choice := completion.Choices[0]
	ended := ending(choice.FinishReason).meaning()
	resp := model.Response{
		Message: model.Message{
			Role:    model.Assistant,
			Content: withoutReasoning(cmp.Or(choice.Message.Content, choice.Message.Refusal)),
			Echo:    found.message,
		},
		Usage:    usageOf(completion.Usage),
		Filtered: ended.filtered,
		Spoilt:   ended.flaw,
		ServedAs: completion.Model,
	}
	// The calls count whatever the finish reason is: Gemini says "stop" beside them.
	for i, call := range choice.Message.ToolCalls {
		name, _, _ := strings.Cut(call.Function.Name, "<|") // vLLM leaves gpt-oss's channel token on the name
		resp.Message.ToolCalls = append(resp.Message.ToolCalls, model.ToolCall{
			ID: call.ID, Name: name, Arguments: call.Function.Arguments, Echo: found.calls[i],
		})
	}
	if completion.SystemFingerprint == "fp_ollama" && promptLooksCut(req, resp.Usage.In) {
		resp.Spoilt = model.PromptCut
	}
	return resp
}

// usageOf counts reasoning as output. Most servers include it there; xAI's shows only in the total, or in the details.
func usageOf(u openai.Usage) model.Usage {
	out := max(u.CompletionTokens, u.TotalTokens-u.PromptTokens)
	if details := u.CompletionTokensDetails; details != nil && details.ReasoningTokens > out {
		out += details.ReasoningTokens
	}
	return model.Usage{In: u.PromptTokens, Out: out, Incomplete: u.PromptTokens == 0}
}

// reasoningMarks are what models put around the thoughts that they write into a reply.
var reasoningMarks = [...]struct{ opening, closing string }{
	{"<think>", "</think>"},                                // Qwen, DeepSeek
	{"<|channel>", "<channel|>"},                           // Gemma
	{"<|channel|>analysis", "<|channel|>final<|message|>"}, // gpt-oss
}

// withoutReasoning drops what a model thinks aloud. The opening mark may have been
// part of the prompt, and the token limit may have cut off the closing one.
func withoutReasoning(content string) string {
	for _, marks := range reasoningMarks {
		if end := strings.LastIndex(content, marks.closing); end >= 0 {
			content = strings.TrimSpace(content[end+len(marks.closing):])
		}
		if strings.HasPrefix(strings.TrimSpace(content), marks.opening) {
			return ""
		}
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
			call.ID = shortID(string(hash) + call.ID + call.Name + call.Arguments + strconv.Itoa(i))
		}
		taken[call.ID] = true
	}
	return nil
}

// shortID makes a call ID of the one form that Mistral takes: nine letters or digits.
func shortID(from string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(from)))[:shortIDLength]
}

const shortIDLength = 9
