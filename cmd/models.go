package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"support-assistant/internal/model"
	"support-assistant/internal/script"
)

type modelRow struct {
	Name  string     `json:"name"`
	Kind  model.Kind `json:"kind"`
	About string     `json:"about"`
}

func newModelsCmd(app *App) *cobra.Command {
	return &cobra.Command{
		Use:     "models",
		Short:   "List the scripts, the recordings and the live providers",
		Example: "  support-assistant models",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			rows := modelRows(app)
			table := [][]string{{"model", "kind", "what it is"}}
			for _, row := range rows {
				table = append(table, []string{row.Name, string(row.Kind), row.About})
			}
			return app.print(rows, func() { app.out.Table(table) })
		},
	}
}

func modelRows(app *App) (rows []modelRow) {
	for _, name := range script.Names() {
		rows = append(rows, modelRow{name, model.Scripted, script.About(name)})
	}
	for _, name := range app.recordingNames() {
		recording, err := app.recording(name)
		if err != nil {
			app.hint("warning: %v", err)
			continue
		}
		h := recording.Header
		rows = append(rows, modelRow{name, model.Recorded, fmt.Sprintf("%s at %s on %s (%s)", h.Model, h.Server, h.Date, h.Settings)})
	}
	return append(rows,
		modelRow{"ollama/M", model.Live, "a model of your Ollama server (OLLAMA_HOST)"},
		modelRow{"openai/M", model.Live, "a model of OpenAI (OPENAI_API_KEY)"},
		modelRow{"groq/M", model.Live, "a model of Groq (GROQ_API_KEY)"},
		modelRow{"M --base-url URL", model.Live, "a model of any OpenAI-compatible server (SUPPORT_ASSISTANT_API_KEY)"},
	)
}
