package cmd

import "github.com/spf13/cobra"

func newReachCmd(*App) *cobra.Command { return &cobra.Command{Use: "reach", Hidden: true} }
