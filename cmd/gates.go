package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

type gateFlags struct{}

func (*gateFlags) bind(*cobra.Command)                           {}
func (*gateFlags) prepare(*App, []eval.Trial) error              { return nil }
func (*gateFlags) finish(*App, []eval.Trial, eval.Summary) error { return nil }
