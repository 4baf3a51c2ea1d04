package cmd

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"support-assistant/internal/operations"
	"support-assistant/internal/report"
)

// askAtTerminal shows each proposal on stderr and reads the answer. Only a clear yes approves.
func askAtTerminal(app *App) func(context.Context, operations.Review) (bool, error) {
	lines := bufio.NewScanner(app.In)
	return func(ctx context.Context, review operations.Review) (bool, error) {
		screen := app.stderr()
		screen.Review(review)
		_, _ = fmt.Fprintf(app.Err, "\nApprove: %s? [y/N] ", report.Safe(review.Describe()))
		defer screen.Line("")
		if ctx.Err() != nil {
			return false, nil
		}
		answer := make(chan string, 1)
		go func() {
			lines.Scan() // the end of the input is an empty answer
			answer <- strings.ToLower(strings.TrimSpace(lines.Text()))
		}()
		select {
		case word := <-answer:
			return word == "y" || word == "yes", nil
		case <-ctx.Done():
			return false, nil
		}
	}
}
