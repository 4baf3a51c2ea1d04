package cmd

import "github.com/spf13/cobra"

func newNewCmd(*App) *cobra.Command { return &cobra.Command{Use: "new", Hidden: true} }
