package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

type saveFlag struct{}

func (*saveFlag) bind(*cobra.Command)                           {}
func (*saveFlag) prepare(*App, []eval.Trial) error              { return nil }
func (*saveFlag) finish(*App, []eval.Trial, eval.Summary) error { return nil }
