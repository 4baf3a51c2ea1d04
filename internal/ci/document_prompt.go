package ci

import (
	"regexp"
	"strings"
	"sync"
)

var promptPattern = sync.OnceValue(func() *regexp.Regexp {
	prompts := []string{
		`[$%❯]`,
		`PS( [^>]*)?>`,                   // PS C:\lab>
		`[A-Za-z]:\\[^>]*>`,              // C:\lab>
		`[\w.-]+@[\w.-]+:[~/][^$#]*[$#]`, // kim@laptop:~/lab$
		`[\w.-]+@[\w.-]+ \S+ %`,          // kim@laptop lab %
		`\[[\w.-]+@[^\]]+\][$#]`,         // [kim@laptop lab]$
	}
	const environment = `(\([\w.-]+\) )?` // (venv)
	return regexp.MustCompile(`^` + environment + `(` + strings.Join(prompts, "|") + `)`)
})

// cutPrompt returns what was typed after a shell's prompt, and whether the line starts with one.
func cutPrompt(line string) (typed string, found bool) {
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, "$%❯>#") {
		return "", false
	}
	prompt := promptPattern().FindString(strings.ReplaceAll(line, noBreakSpace, " "))
	rest := string([]rune(line)[len([]rune(prompt)):])
	typed = strings.TrimSpace(rest)
	// "$89.00" is output. Windows puts no space after its prompt.
	found = prompt != "" && (rest == "" || typed != rest || strings.HasPrefix(typed, program) || strings.HasSuffix(prompt, ">"))
	return typed, found
}

func isCommand(line string) bool {
	_, found := cutPrompt(line)
	return found
}

// noBreakSpace comes with text that is pasted from a web page or a word processor.
const noBreakSpace = "\u00a0"

// plainSpaces replaces the no-break spaces between a command's words. Those in quotes are meant.
func plainSpaces(line string) string {
	var quote rune
	return strings.Map(func(r rune) rune {
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote = r
		case quote == 0 && string(r) == noBreakSpace:
			return ' '
		}
		return r
	}, line)
}
