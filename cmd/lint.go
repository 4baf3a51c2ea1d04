package cmd

import "github.com/spf13/cobra"

func newLintCmd(*App) *cobra.Command { return &cobra.Command{Use: "lint", Hidden: true} }
