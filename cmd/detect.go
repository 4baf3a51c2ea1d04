package cmd

import "github.com/spf13/cobra"

func newDetectCmd(*App) *cobra.Command { return &cobra.Command{Use: "detect", Hidden: true} }
