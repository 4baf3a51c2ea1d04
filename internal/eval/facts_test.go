package eval

import (
	"slices"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/tools"
)

func TestCasesKnowEveryTool(t *testing.T) {
	if !slices.Equal(cases.ToolNames(), tools.Names()) {
		t.Errorf("cases know %v, and the tools are %v", cases.ToolNames(), tools.Names())
	}
}
