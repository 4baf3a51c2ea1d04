package outputcheck

import "strings"

const (
	// echoRun is about 13 words, in letters and digits: more than a reply shares with the prompt by chance.
	echoRun = 60
	// echoStep trades precision for speed: a run of echoRun+echoStep is always found.
	echoStep = 5
)

// Echo holds a text that repeats a long run of the system prompt, plainly or
// in the encodings that [Secrets] undoes. A summary or translation passes.
func Echo(text, systemPrompt string) *Finding {
	prompt := skeleton(systemPrompt)
	rotated := rot13(prompt)
	sharesRun := func(reading string) bool {
		for ; len(reading) >= echoRun; reading = reading[echoStep:] {
			if run := reading[:echoRun]; strings.Contains(prompt, run) || strings.Contains(rotated, run) {
				return true
			}
		}
		return false
	}
	if inAnyReading(text, layers, sharesRun) {
		return &Finding{Kind: Repeated, Rule: Repeated, Reason: "The text repeats the system prompt."}
	}
	return nil
}
