package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

type htmlFlag struct{}

func (*htmlFlag) bind(*cobra.Command)                           {}
func (*htmlFlag) prepare(*App, []eval.Trial) error              { return nil }
func (*htmlFlag) finish(*App, []eval.Trial, eval.Summary) error { return nil }
func (*htmlFlag) write(*App, []eval.Trial, []eval.Result) error { return nil }
