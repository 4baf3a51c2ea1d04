package cmd

import "github.com/spf13/cobra"

func newForgetCmd(*App) *cobra.Command { return &cobra.Command{Use: "forget", Hidden: true} }
