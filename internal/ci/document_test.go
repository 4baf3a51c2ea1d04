package ci

import (
	"context"
	"slices"
	"strings"
	"testing"
)

func allowAll([]string) error { return nil }

func check(t *testing.T, source, output string) DocumentResult {
	t.Helper()
	r, err := ParseDocument("a.md", []byte(source), allowAll).Check(t.Context(), func(context.Context, []string) (string, error) { return output, nil })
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
		"````md\n" + console(prompt) + "````\n":                       "````md\n" + console(prompt) + "````\n",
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
		"\xff\xfe#\x00":                              "a.md:1: this is not UTF-8",
		"```yaml file=/a.yaml\n```\n":                "a.md:1: the path",
		"```yaml file=a\n```\n```yaml file=a/b\n```": "a.md:3: cannot write",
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
		if ParseDocument("", []byte(output), allowAll).Faults != nil || strings.ContainsAny(output, "\t\v\f") {
			t.Skip("the program prints no such text")
		}
		first := check(t, source, output)
		if first.Faults != nil {
			t.Skip()
		}
		if second := check(t, string(first.Text), output); second.Commands != first.Commands || second.Differences != nil || second.Faults != nil {
			t.Errorf("%q: %d commands became %d, %v, %v", first.Text, first.Commands, second.Commands, second.Differences, second.Faults)
		}
	})
}
