package cmd

import "github.com/spf13/cobra"

func newPlaybookCmd(*App) *cobra.Command { return &cobra.Command{Use: "playbook", Hidden: true} }
