package cmd

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"support-assistant/internal/operations"
	"support-assistant/internal/runner"
	"support-assistant/internal/world"
)

func newApproveCmd(app *App) *cobra.Command {
	return newDecisionCmd(app, true, &cobra.Command{
		Use:     "approve PROPOSAL --as USER --reason TEXT",
		Short:   "Check a proposal again, with your own role and limit, and make the write",
		Example: `  support-assistant approve AP-0001 --as usr-grace --reason "The damage is confirmed"`,
	})
}

func newRejectCmd(app *App) *cobra.Command {
	return newDecisionCmd(app, false, &cobra.Command{
		Use:     "reject PROPOSAL --as USER --reason TEXT",
		Short:   "Turn a proposal down, and log the disagreement",
		Example: `  support-assistant reject AP-0001 --as usr-sam --reason "A scratch is not damage"`,
	})
}

func newDecisionCmd(app *App, approve bool, cmd *cobra.Command) *cobra.Command {
	decision := operations.Decision{Approve: approve}
	cmd.Flags().StringVar((*string)(&decision.By), "as", "", "the `user` who decides")
	cmd.Flags().StringVar(&decision.Reason, "reason", "", "why, for the record")
	cmd.Args = takes(1, 1)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if decision.By == "" || strings.TrimSpace(decision.Reason) == "" {
			return errors.New(`a decision needs a user and a reason; add them, as in --as usr-grace --reason "Checked the order"`)
		}
		if decision.Proposal, err = approvalID(args[0]); err != nil {
			return err
		}
		return app.rehearsed(func(w *world.World) error { return decide(app, w, decision) })
	}
	return cmd
}

type decisionResult struct {
	Approval world.ApprovalID `json:"approval"`
	Status   string           `json:"status"` // approved, rejected, or refused when the decision was not allowed
	Code     runner.Code      `json:"code,omitempty"`
	Reason   string           `json:"reason,omitempty"`
	Write    *world.Write     `json:"write,omitempty"`
}

func decide(app *App, w *world.World, d operations.Decision) error {
	write, err := operations.Decide(w, d)
	if refused, ok := errors.AsType[*operations.RefusedError](err); ok {
		result := decisionResult{Approval: d.Proposal, Status: "refused", Code: refused.Code, Reason: refused.Message}
		return cmp.Or(app.print(result, func() {}), error(exitError{exitFailed, err}))
	} else if err != nil {
		return err
	}
	result := decisionResult{Approval: d.Proposal, Status: write.State.Status(), Write: &write}
	return app.print(result, func() {
		if d.Approve {
			app.out.Line("%s approved by %s: %s, executed as %s", d.Proposal, d.By, write.Describe(), write.Receipt)
		} else {
			app.out.Line("%s rejected by %s: no %s; logged as a disagreement", d.Proposal, d.By, write.Describe())
		}
	})
}
