package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"support-assistant/internal/operations"
	"support-assistant/internal/world"
)

func newReviewCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "review PROPOSAL",
		Short:   "Show one proposal beside the order's facts and its evidence",
		Example: "  support-assistant review AP-0001",
		Args:    takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			id, err := approvalID(args[0])
			if err != nil {
				return err
			}
			return app.rehearsed(func(w *world.World) error { return runReview(app, w, id) })
		},
	}
}

func approvalID(typed string) (id world.ApprovalID, err error) {
	if err = id.UnmarshalText([]byte(typed)); err == nil && id == 0 {
		err = errors.New("the proposal's ID is empty; write it like AP-0001")
	}
	return id, err
}

func runReview(app *App, w *world.World, id world.ApprovalID) error {
	proposal, err := w.Proposal(id)
	if err != nil {
		return err
	}
	review, err := operations.NewReview(w, proposal)
	if err != nil {
		return err
	}
	return app.print(review, func() { app.out.Review(review) })
}
