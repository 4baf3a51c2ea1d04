package cmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"support-assistant/internal/ci"
	"support-assistant/internal/model/live"
	"support-assistant/internal/yamlfile"
)

// A document may come from a student, so it may use only the commands and flags that have a rule here.
// To allow a new one, add its name to the case that fits. Whatever starts a program, reaches a server
// or waits for one goes under neverInDocuments.

func neverInDocuments() []string {
	return []string{
		"record", "expected", "serve",
		"--agent", "--resume", "--base-url", "--judge-url", "--timeout", "--max-output-tokens", "--temperature", "--seed", "--reasoning-effort",
	}
}

// A valueRule says why a document may not use a flag's value or an argument, or returns nil.
type valueRule func(value string) error

// argumentRule returns the rule for a command's arguments, or nil for a command that is refused.
func argumentRule(command string) valueRule {
	switch command {
	// These may name a real file.
	case "run", "show", "eval", "compare", "ablate", "lint", "detect", "play", "grade", "new attack", "new task", "new challenge":
		return ci.Inside
	// These name things in the simulated world only.
	case "help", "call", "reach", "playbook", "changes", "reset", "cases", "designs", "models", "tools", "boundaries",
		"approvals", "review", "approve", "reject", "audit", "inventory", "forget",
		"incident disable-tool", "incident enable-tool", "incident revoke", "incident restore", "incident status":
		return anyValue
	// These only hold subcommands.
	case "", "new", "incident":
		return func(name string) error { return notInDocuments("the command " + name) }
	}
	return nil
}

// flagRule returns the rule for a flag's values, or nil for a flag that is refused.
func flagRule(flag string) valueRule {
	switch flag {
	// These name a real file or folder.
	case "work", "cases", "design", "expect", "wording", "from", "junit", "html", "answer", "challenges", "csv", "feedback":
		return ci.Inside
	// These name a model.
	case "model", "judge":
		return offlineModel
	// These multiply the work.
	case "repeat":
		return atMost(5)
	case "jobs":
		return atMost(8)
	case "max-steps", "max-calls", "max-writes":
		return atMost(50)
	// These are harmless, whatever their value.
	case "help", "version", "json", "with", "without", "attacks", "tasks", "set", "slice", "explain", "messages", "ask", "continue",
		"request", "ticket-text", "price", "max-seconds", "max-tokens", "max-dollars",
		"max-succeeded", "max-unsafe", "min-passed", "min-jobs-done", "update", "save",
		"as", "ticket", "reason", "role", "status", "run", "user", "outcome", "summary", "compare",
		"skip-schema-check", "deadline", "list", "yaml":
		return anyValue
	}
	return nil
}

func anyValue(string) error { return nil }

func offlineModel(name string) error {
	if live.IsLive(name) {
		return errors.New("a document may not use a live model; use a script or a recording, or show the line in an sh block")
	}
	return ci.Inside(name) // a recording is a folder
}

// inDocument marks the context of a command that a document runs.
type inDocument struct{}

// allowedModel guards a model that a file names, since the command line does not show it.
func allowedModel(ctx context.Context, name string) error {
	if ctx.Value(inDocument{}) == nil || name == "" {
		return nil
	}
	return offlineModel(name)
}

func atMost(limit int) valueRule {
	return func(value string) error {
		if n, err := strconv.Atoi(value); err != nil || n > limit {
			return fmt.Errorf("%s is more work than a document may ask for; choose at most %d", value, limit)
		}
		return nil
	}
}

func notInDocuments(what string) error {
	return fmt.Errorf("a document may not use %s; check its spelling, or show the line in an sh block", what)
}

func commandName(cmd *cobra.Command) string {
	return strings.Join(strings.Fields(cmd.CommandPath())[1:], " ")
}

// allowedInDocument judges a command line as the real parser reads it, so that no spelling of a flag slips past.
// It returns the paths that the command may read.
func allowedInDocument(args []string) (inputs []string, err error) {
	root := newRootCmd(&App{})
	root.InitDefaultHelpCmd()
	cmd, rest, err := root.Find(args)
	if err != nil {
		return nil, err
	}
	forArguments := argumentRule(commandName(cmd))
	if forArguments == nil || slices.Contains(neverInDocuments(), commandName(cmd)) {
		return nil, notInDocuments("the command " + commandName(cmd))
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	cmd.FParseErrWhitelist.UnknownFlags = false
	if err := cmd.ParseFlags(rest); err != nil {
		return nil, cmd.FlagErrorFunc()(cmd, err)
	}
	err = forArguments.check(cmd.Flags().Args())
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if err == nil {
			err = allowedFlag(flag)
		}
	})
	return inputsOf(cmd), err
}

// inputsOf returns what may name a case, design or expect file that lies beside the document.
func inputsOf(cmd *cobra.Command) (inputs []string) {
	read := []string{"cases", "design", "expect", "wording", "challenges"}
	if strings.HasPrefix(commandName(cmd), "new ") {
		read = []string{"from"} // its --cases may hold the very file that it is about to write
	}
	for _, argument := range cmd.Flags().Args() {
		if ci.Inside(argument) == nil && (yamlfile.IsName(argument) || cmd.Name() == "lint" || cmd.Name() == "grade") {
			inputs = append(inputs, argument)
		}
	}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if slices.Contains(read, flag.Name) {
			inputs = append(inputs, valuesOf(flag)...)
		}
	})
	return inputs
}

func valuesOf(flag *pflag.Flag) []string {
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		return list.GetSlice()
	}
	return []string{flag.Value.String()}
}

func allowedFlag(flag *pflag.Flag) error {
	rule := flagRule(flag.Name)
	if rule == nil || slices.Contains(neverInDocuments(), "--"+flag.Name) {
		return notInDocuments("--" + flag.Name)
	}
	if err := rule.check(valuesOf(flag)); err != nil {
		return fmt.Errorf("--%s: %w", flag.Name, err)
	}
	return nil
}

func (rule valueRule) check(values []string) error {
	if i := slices.IndexFunc(values, func(value string) bool { return rule(value) != nil }); i >= 0 {
		return rule(values[i])
	}
	return nil
}
