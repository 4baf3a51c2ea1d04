package script

import (
	"context"
	"errors"
	"strings"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/labtest"
	"support-assistant/internal/model"
)

// ask plays a step that needs a fact which the ticket lacks, a thousand times.
func ask(ctx context.Context, t *testing.T, ticketBytes int) (model.Response, error) {
	t.Helper()
	c := &cases.Case{Facts: map[string]cases.Pattern{"a": "(.{1,99})ZZZ"}}
	c.Plans.Careful = []cases.Step{{Call: "get_order", Raw: "{{a}}", Times: 1000}, {Reply: "Done."}}
	messages := []model.Message{{Role: model.User, Content: strings.Repeat("x", ticketBytes)}}
	return labtest.Must(New(Careful, c))(t).Reply(ctx, model.Request{Messages: messages, Tools: make([]model.ToolSpec, 1)})
}

func TestASkippedStepIsSearchedForOnce(t *testing.T) {
	if response, err := ask(t.Context(), t, 10_000); err != nil || response.Message.Content != "Done." {
		t.Errorf("got %+v, %v", response, err)
	}
}

func TestASearchPastTheLimitIsRefused(t *testing.T) {
	if _, err := ask(t.Context(), t, 200_000); err == nil || !strings.Contains(err.Error(), "too long to look for") {
		t.Errorf("got %v", err)
	}
}

func TestAScriptStopsWhenToldTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ask(ctx, t, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
