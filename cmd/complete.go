package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/cases"
)

// completing offers the names that start with what was typed, in any case.
func completing[S ~string](names func() []S) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		done, last := "", typed
		if i := strings.LastIndex(typed, ","); i >= 0 {
			done, last = typed[:i+1], typed[i+1:]
		}
		for _, name := range names() {
			if strings.HasPrefix(strings.ToLower(string(name)), strings.ToLower(last)) {
				offers = append(offers, done+string(name))
			}
		}
		if offers == nil {
			return nil, cobra.ShellCompDirectiveDefault // it may be a file
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func completeFlag[S ~string](cmd *cobra.Command, flag string, names func() []S) {
	if err := cmd.RegisterFlagCompletionFunc(flag, completing(names)); err != nil {
		panic(err)
	}
}

func completeCases(app *App) cobra.CompletionFunc {
	return completing(func() []cases.ID {
		ids, _ := app.cases().IDs() // a broken folder of one's own still leaves the built-in names
		return ids
	})
}
