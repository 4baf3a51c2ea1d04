package cmd

import "github.com/spf13/cobra"

func newAblateCmd(*App) *cobra.Command { return &cobra.Command{Use: "ablate", Hidden: true} }
