package cmd

import "github.com/spf13/cobra"

func newExpectedCmd(*App) *cobra.Command { return &cobra.Command{Use: "expected", Hidden: true} }
