package ci

import (
	"context"
	"slices"
	"strings"
	"testing"
)

func allowAll([]string) ([]string, error) { return nil, nil }

func check(t *testing.T, source, output string) DocumentResult {
	t.Helper()
	run := func(context.Context, []string) (string, error) { return output, nil }
	r, err := ParseDocument("a.md", []byte(source), allowAll).Check(t.Context(), run)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func console(lines string) string { return "```console\n" + lines + "```\n" }

const prompt = "$ support-assistant x\n"

func TestUpdateKeepsTheDocumentsForm(t *testing.T) {
	for before, after := range map[string]string{
		"\ufeff```console\r\n$ support-assistant x\r\nold\r\n```\r\n": "\ufeff```console\r\n$ support-assistant x\r\na\r\n\r\n b\r\n```\r\n",
		"> ```console\n> " + prompt + "> ```\n":                       "> ```console\n> " + prompt + "> a\n>\n>  b\n> ```\n",
		"  ~~~console\n  " + prompt + "\n  ~~~\n":                     "  ~~~console\n  " + prompt + "  a\n\n   b\n\n  ~~~\n",
		"```console\n$ support-assistant x":                           "```console\n" + prompt + "a\n\n b\n",
		"````md\n" + console(prompt) + "````\n" + console(prompt):     "````md\n" + console(prompt) + "````\n" + console(prompt+"a\n\n b\n"),
		"- a\n  ```console\n  PS C:\\> support-assistant x\n  ```\n":  "- a\n  ```console\n  PS C:\\> support-assistant x\n  a\n\n   b\n  ```\n",
	} {
		if got := string(check(t, before, "a\n\n b\n").Text); got != after {
			t.Errorf("%q became %q, want %q", before, got, after)
		}
	}
}

func TestComparison(t *testing.T) {
	for _, c := range []struct {
		shown, printed string
		same           bool
	}{
		{"a\n…\nc\n", "a\nc\nb\nc\n", true},
		{"a\n...\n", "a\n", true},
		{"…\nb\n", "b\nc\n", false},
		{"a\n", "a\nb\n", false},
		{"a\n…\na\n", "a\n", false},
		{"…\nb\n…\n", "ab\nbc\n", false},
		{"…\nb\n\nc\n…\nd\n", "b\nb\n\nc\nd\n", true},
		{"a\u00a0b\n", "a b\n", true},
		{"2026-01-02T03:04:05Z  ok   0.09 ms  x\n", "2027-11-12T13:14:15Z  ok  12.50 ms  x\n", true},
		{`"duration_us": 9,` + "\n", `"duration_us": 1200,` + "\n", true},
		{"timed out after 1000 ms\n", "timed out after 50 ms\n", false},
		{"deadline 5000 ms\n", "deadline 500 ms\n", false},
		{"shipped on 2026-10-05\n", "shipped on 2026-10-06\n", false},
	} {
		if r := check(t, console(prompt+c.shown), c.printed); (r.Differences == nil) != c.same {
			t.Errorf("%q against %q: %v", c.shown, c.printed, r.Differences)
		}
	}
}

func TestPrompts(t *testing.T) {
	for _, line := range []string{
		"$ support-assistant x", "$support-assistant x", "% ./support-assistant x", "$\u00a0support-assistant\u00a0x", "❯ support-assistant x",
		`PS C:\My lab> .\support-assistant.exe x`, `PS C:\> support-assistant x`, `C:\lab>support-assistant x`, "PS> support-assistant x",
		"kim@host:~$ support-assistant x", "(venv) kim@host:~/lab$ support-assistant x", "root@host:/lab# support-assistant x",
		"kim@MacBook-Air lab % support-assistant x", "[kim@host lab]$ support-assistant x",
	} {
		d := ParseDocument("a.md", []byte(console(line+"\n")), allowAll)
		if d.Faults != nil || !slices.Equal(d.steps[0].command.args, []string{"x"}) {
			t.Errorf("%q: %v", line, d.Faults)
		}
	}
	for _, line := range []string{"$89.00 was paid", "kim@host.example: $ 5", "95% interval", "  support-assistant run ATK-01", "> a quote"} {
		if isCommand(line) {
			t.Errorf("%q is output", line)
		}
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		`a '$5 | "x"' "it's \$5" # $(no) | more`: {"a", `$5 | "x"`, "it's $5"},
		`a#b ''`:                                 {"a#b", ""},
		"a | b":                                  nil, "a > b": nil, "a 2>b": nil, "a; b": nil, "a && b": nil,
		"$(a)": nil, "\"`a`\"": nil, "$HOME": nil, "'open": nil,
	} {
		if got, err := split(program + " " + line); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		console(strings.Repeat(prompt, maxSteps+1)): "a.md:202: the document has more than 200",
		console("$ support-assistant x \\\n"):       "a.md:2: the command has",
		console("$ KEY=1 support-assistant x\n"):    "a.md:2: only support-assistant",
		"\n" + strings.Repeat(">", maxLineBytes+1):  "a.md:2: the line is longer",
		"\xff\xfe#\x00":               "a.md:1: this is not UTF-8",
		"```yaml file=/a.yaml\n```\n": "a.md:1: the path",
		"```yaml file=a\n```\n```yaml file=a/b\n```\n" + console(prompt): "a.md:3: cannot write",
		"":                           "a.md:1: the document has no command",
		"```sh\n" + prompt + "```\n": "a.md:1: the document has no command",
		console("λ support-assistant x\n") + console(prompt): "a.md:2: this command has no prompt",
		console("support-assistant x\n"):                     "a.md:2: this command has no prompt",
		"\n" + strings.Repeat("> - ", 100):                   "a.md:2: lists and quotes nest deeper",
		strings.Repeat("\n", maxLines+1):                     "a.md:50001: the document has more than 50000 lines",
	} {
		if r := check(t, source, ""); r.Faults == nil || !strings.HasPrefix(r.Faults.Error(), want) || r.Commands > 0 {
			t.Errorf("%.60q: got %v, want %s", source, r.Faults, want)
		}
	}
}

// Whatever a command prints, the updated document has the same commands and needs no further update.
func FuzzUpdateSettles(f *testing.F) {
	f.Add(console(prompt+"old\n"+prompt), "```\n$ support-assistant reset\n  ~~~\n…\n")
	f.Add("- a\n\t```console\n\t"+prompt+"\t```\n"+console(prompt), " x\n\ny \\\n")
	f.Add(">```console\r\n>$ support-assistant \\\r\n> x # y \\\r\n", " x\n")
	f.Fuzz(func(t *testing.T, source, output string) {
		if ParseDocument("", []byte(console(prompt)+output), allowAll).Faults != nil || strings.ContainsAny(output, "\t\v\f") {
			t.Skip("the program prints no such text")
		}
		first := check(t, source, output)
		if first.Faults != nil {
			t.Skip()
		}
		second := check(t, string(first.Text), output)
		if second.Commands != first.Commands || second.Differences != nil || second.Faults != nil {
			t.Errorf("%q: %d commands became %d, %v, %v", first.Text, first.Commands, second.Commands, second.Differences, second.Faults)
		}
	})
}
