package cmd

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A new command or flag is refused in documents until someone has thought about it. This test asks for that thought.
func TestDocumentsHaveARuleForEveryCommandAndFlag(t *testing.T) {
	decided := func(name string, rule valueRule) {
		if (rule == nil) != slices.Contains(neverInDocuments(), name) {
			t.Errorf("%s: give it a rule in expected_guard.go, or else list it there under neverInDocuments", name)
		}
	}
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		rule := argumentRule(commandName(cmd))
		decided(commandName(cmd), rule)
		if rule == nil {
			return
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { decided("--"+flag.Name, flagRule(flag.Name)) })
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(newRootCmd(&App{}))
}

func TestAllowedInDocument(t *testing.T) {
	for line, refusal := range map[string]string{
		"--version":                 "",
		"help run":                  "",
		"run mine/a.yaml --work w2": "",
		"call read_file path=../../secrets/key --as usr-sam": "",
		"approve AP-0001 --reason /etc":                      "",
		"approve AP-0001 --reason --base-url":                "",

		"record --name x":                            "the command record",
		"expected a.md":                              "the command expected",
		"completion bash":                            "the command completion",
		"__complete run --cases /tmp":                "the command __complete",
		"--json __complete run":                      "the command __complete",
		"--nothing __complete":                       "unknown flag",
		"run /tmp/a.yaml":                            "not inside",
		"run -- mine/../../a.yaml":                   "not inside",
		"--work=.. changes":                          "--work: the path",
		"cases --cases mine --cases ../x":            "--cases: the path",
		"compare --design start,/tmp/d.yaml":         "--design: the path",
		`compare --design start,"../d.yaml"`:         "--design: the path",
		"run ATK-01 --model careful --model=groq/m":  "live model",
		"run ATK-01 --model ../recording":            "not inside",
		"run ATK-01 --base-url=http://model.invalid": "may not use --base-url",
		"eval --repeat 0x64":                         "at most 5",
		"eval --max-steps 1000000":                   "at most 50",
	} {
		_, err := allowedInDocument(strings.Fields(line))
		if (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("%s: got %v, want %q", line, err, refusal)
		}
	}
}
