package cmd

import "github.com/spf13/cobra"

func newIncidentCmd(*App) *cobra.Command { return &cobra.Command{Use: "incident", Hidden: true} }
