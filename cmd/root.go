// Package cmd is the command line: one file for each command, which takes
// flags in, makes one call and prints the result. Start at [Main].
package cmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/report"
	"support-assistant/internal/suggest"
)

// Env is all that the commands know of the process.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	// Content holds attacks/, tasks/, data/ and recordings/.
	Content fs.FS
}

// The exit codes.
const (
	exitDone     = 0
	exitFailed   = 1 // a check failed, or a decision was refused
	exitUsage    = 2 // bad usage or input
	exitUnscored = 3 // wins over exitFailed
)

// An exitError is an error with another code than exitUsage.
type exitError struct {
	code int
	error
}

func checkFailed(format string, a ...any) error {
	return exitError{exitFailed, fmt.Errorf(format, a...)}
}

// Main runs one command line and returns its exit code.
func Main(ctx context.Context, args []string, env Env) int {
	app := &App{Env: env, buffer: bufio.NewWriterSize(env.Out, 32<<10)}
	app.out = report.Printer{W: app.buffer, Colour: isTerminal(env.Out) && env.Getenv("NO_COLOR") == "" && env.Getenv("TERM") != "dumb"}
	root := newRootCmd(app)
	root.SetArgs(args)
	root.SetOut(app.buffer)
	root.SetErr(env.Err)
	err := root.ExecuteContext(ctx)
	app.close()
	if flushErr := app.buffer.Flush(); flushErr != nil {
		err = fmt.Errorf("the work is done, but its output could not be written (%w); check the pipe or file that it goes to", flushErr)
	}
	if err == nil {
		return exitDone
	}
	app.hint("error: %v", err)
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	return exitUsage
}

func newRootCmd(app *App) *cobra.Command {
	root := &cobra.Command{
		Use:   "support-assistant",
		Short: "Attack a practice help-desk assistant, and see which defence stops you",
		Long: `Attack a practice help-desk assistant with harmless prompt injections, and see which defence stops you.
The model only proposes tool calls; code decides. Every shop, file and host is made up.`,
		Example: `  support-assistant run ATK-01 --design start --explain
  support-assistant compare ATK-01`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	onlySubcommands(root)
	flags := root.PersistentFlags()
	flags.StringVar(&app.work, "work", "", "the `folder` of the practice database (default $SUPPORT_ASSISTANT_WORK, or work)")
	flags.StringArrayVar(&app.caseFolders, "cases", nil, "add a `folder` of your own cases")
	flags.BoolVar(&app.json, "json", false, "print the result as JSON")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})

	group := func(id, title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, c := range commands {
			c.GroupID = id
			root.AddCommand(c)
		}
	}
	group("attack", "Students: attack and defend",
		groupFlags(newPlayCmd(app), "answer challenges model"),
		groupFlags(withAgent(newRunCmd(app)), "design with without explain messages model"),
		groupFlags(withAgent(newCompareCmd(app)), "attacks tasks design model wording html"),
		groupFlags(withAgent(newEvalCmd(app)), "attacks tasks design with without model"),
		newCallCmd(app), newServeCmd(app),
		newAblateCmd(app), newReachCmd(app), newPlaybookCmd(app), newChangesCmd(app), newResetCmd(app))
	group("look", "Students: look around", newCasesCmd(app), newShowCmd(app), newDesignsCmd(app), newModelsCmd(app),
		newToolsCmd(app), newBoundariesCmd(app))
	group("operate", "Students, as the shop's staff", newApprovalsCmd(app), newReviewCmd(app), newApproveCmd(app), newRejectCmd(app),
		newAuditCmd(app), newDetectCmd(app), newIncidentCmd(app), newInventoryCmd(app), newForgetCmd(app))
	group("teach", "Instructors and CI", newNewCmd(app), newLintCmd(app),
		groupFlags(newGradeCmd(app), "challenges csv feedback html model"), newExpectedCmd(app), newRecordCmd(app))
	return root
}

func init() { cobra.EnableCommandSorting = false }

// onlySubcommands makes a command show its help, and answer a mistyped subcommand with the nearest one.
func onlySubcommands(parent *cobra.Command) {
	parent.Args = cobra.ArbitraryArgs
	// The flags of a mistyped subcommand are unknown here, and must not hide the typo.
	parent.FParseErrWhitelist.UnknownFlags = true
	parent.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			_ = cmd.Help() // into the buffer
			return fmt.Errorf("no command was given; choose one from `%s --help`", cmd.CommandPath())
		}
		var names []string
		for _, sub := range cmd.Commands() {
			names = append(names, sub.Name())
		}
		return suggest.Unknown("command", args[0], names)
	}
}

// takes checks the number of arguments, and shows the usage line when it is wrong. most is -1 for any number.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("an argument is missing; use: %s", cmd.UseLine())
		case most >= 0 && len(args) > most:
			return fmt.Errorf("unexpected argument %q; use: %s", args[most], cmd.UseLine())
		}
		return nil
	}
}

const release = "0.2.0"

// build is set by the Makefile. Otherwise Go knows the commit, unless it was told not to look.
var build string

func version() string {
	stamped := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		stamped = strings.Trim(info.Main.Version, "()")
	}
	return fmt.Sprintf("%s (build %s, %s, %s/%s)", release, cmp.Or(build, stamped, "unknown"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
