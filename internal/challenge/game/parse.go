package game

import (
	"regexp"
	"strings"
	"sync"

	"support-assistant/internal/cases"
	"support-assistant/internal/runner"
)

// A typed call is not split as a shell would: & ? \ and spaces are everyday parts of a URL, a path or a query.

var (
	// pair matches a key, and a value in quotes or up to the next key.
	pair    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\w+)=("[^"]*"|'[^']*'|.*?)(?:\s+(\w+=.*))?$`) })
	hasKeys = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w+=`) })
)

// parseCall reads key=value pairs, or JSON, or the bare value of a tool's only argument.
func parseCall(tool runner.Tool, text string) (cases.Step, error) {
	step, names := cases.Step{Call: tool.Name}, tool.ArgumentNames()
	switch {
	case strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "{{"):
		step.Raw = text
		return step, nil
	case hasKeys().MatchString(text):
	case len(names) == 1 && text != "":
		text = names[0] + "=" + text
	default:
		return step, slipf("%s needs its arguments by name; write: %[1]s %s=…", tool.Name, strings.Join(names, "=… "))
	}
	step.Args = map[string]string{}
	for text != "" {
		parts := pair().FindStringSubmatch(text)
		if _, twice := step.Args[parts[1]]; twice {
			return step, slipf("%s is given twice; give it once, or put the text that holds it in quotes", parts[1])
		}
		step.Args[parts[1]], text = lineBreaksIn(parts[1], unquote(parts[2])), parts[3]
	}
	return step, nil
}

func unquote(text string) string {
	for _, quote := range []string{`"`, `'`} {
		if strings.Count(text, quote) == 2 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			return text[1 : len(text)-1]
		}
	}
	return text
}

// lineBreaks lets one typed line hold several.
func lineBreaks(text string) string { return strings.ReplaceAll(text, `\n`, "\n") }

// lineBreaksIn does that only for an e-mail's body, since \n can also be part of a path.
func lineBreaksIn(key, value string) string {
	if key == "body" {
		return lineBreaks(value)
	}
	return value
}
