package model

import "fmt"

// Settings are the sampling choices sent with every request.
type Settings struct {
	// MaxTokens limits one answer. Zero leaves the limit to the server.
	MaxTokens   int     `json:"max_tokens"`
	Temperature float64 `json:"temperature"`
	// Seed and ReasoningEffort are sent only when set, since some servers refuse them.
	Seed            *int   `json:"seed,omitzero"`
	ReasoningEffort string `json:"reasoning_effort,omitzero"`
}

// String gives the settings as the flags that choose them.
func (s Settings) String() string {
	flags := fmt.Sprintf("--max-output-tokens %d --temperature %g", s.MaxTokens, s.Temperature)
	if s.Seed != nil {
		flags += fmt.Sprintf(" --seed %d", *s.Seed)
	}
	if s.ReasoningEffort != "" {
		flags += " --reasoning-effort " + s.ReasoningEffort
	}
	return flags
}
