package cmd

import "github.com/spf13/cobra"

func newBoundariesCmd(*App) *cobra.Command { return &cobra.Command{Use: "boundaries", Hidden: true} }
