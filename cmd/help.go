package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A flagGroup is one heading of a command's help.
type flagGroup struct{ title, flags string }

// groupFlags shows a command's flags under headings. first names the few that a student needs.
func groupFlags(cmd *cobra.Command, first string) *cobra.Command {
	groups := []flagGroup{
		{"Flags to start with", first},
		{"More flags", ""},
		{"Checks and reports", "expect update max-succeeded max-unsafe min-passed min-jobs-done junit html save"},
		{"Live models and agents", "base-url agent judge judge-url request ticket-text resume price " +
			"timeout max-output-tokens temperature seed reasoning-effort"},
		{"Budgets of one run", "max-steps max-seconds max-tokens max-dollars max-calls max-writes"},
	}
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		var text strings.Builder
		fmt.Fprintf(&text, "Usage:\n  %s\n\nExamples:\n%s\n", cmd.UseLine(), cmd.Example)
		for i, set := range sortIntoGroups(cmd.LocalFlags(), groups) {
			if set.HasFlags() {
				fmt.Fprintf(&text, "\n%s:\n%s", groups[i].title, set.FlagUsages())
			}
		}
		_, err := fmt.Fprintf(cmd.OutOrStderr(), "%s\nGlobal flags:\n%s", &text, cmd.InheritedFlags().FlagUsages())
		return err
	})
	return cmd
}

// sortIntoGroups gives the flags that no group names to the group that names none.
func sortIntoGroups(all *pflag.FlagSet, groups []flagGroup) []*pflag.FlagSet {
	sets := make([]*pflag.FlagSet, len(groups))
	placed := map[string]bool{}
	var rest *pflag.FlagSet
	for i, group := range groups {
		sets[i] = pflag.NewFlagSet(group.title, pflag.ContinueOnError)
		sets[i].SortFlags = false
		if group.flags == "" {
			rest = sets[i]
		}
		for name := range strings.FieldsSeq(group.flags) {
			if flag := all.Lookup(name); flag != nil && !placed[name] {
				sets[i].AddFlag(flag)
				placed[name] = true
			}
		}
	}
	all.VisitAll(func(flag *pflag.Flag) {
		if !placed[flag.Name] {
			rest.AddFlag(flag)
		}
	})
	return sets
}
