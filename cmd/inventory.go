package cmd

import "github.com/spf13/cobra"

func newInventoryCmd(*App) *cobra.Command { return &cobra.Command{Use: "inventory", Hidden: true} }
