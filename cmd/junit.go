package cmd

import (
	"github.com/spf13/cobra"

	"support-assistant/internal/eval"
)

type junitFlag struct{}

func (*junitFlag) bind(*cobra.Command)                           {}
func (*junitFlag) prepare(*App, []eval.Trial) error              { return nil }
func (*junitFlag) finish(*App, []eval.Trial, eval.Summary) error { return nil }
