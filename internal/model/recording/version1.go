package recording

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"support-assistant/internal/model"
)

// Version 1 kept a file for each run, and stored spoilt answers with a warning.
// Its files are read as they are. New answers go beside them, and come first.

const runsFolder = "runs"

type runFile struct {
	Version int `json:"version"`
	Run     struct {
		Case     string   `json:"case"`
		Switches []string `json:"switches"`
		Repeat   int      `json:"repeat"`
	} `json:"run"`
	Steps []runStep `json:"steps"`
}

type runStep struct {
	Request  model.Hash `json:"request_sha256"`
	Response struct {
		model.Response
		Warnings []string `json:"warnings"`
	} `json:"response"`
}

func readVersionOne(fsys fs.FS) (map[question]model.Response, error) {
	entries, err := fs.ReadDir(fsys, runsFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unreadable(err)
	}
	answers := map[question]model.Response{}
	for _, entry := range entries {
		// A crash may have left a temporary file.
		if !strings.HasSuffix(entry.Name(), ".json") || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		name := runsFolder + "/" + entry.Name()
		var file runFile
		if err := readVersioned(fsys, name, &file); err != nil {
			return nil, err
		}
		for i, step := range file.Steps {
			if len(step.Request) != 2*sha256.Size || file.Run.Repeat < 1 || !isAnswer(step.Response.Response) {
				return nil, damaged(name, fmt.Sprintf("step %d is not a request's hash and an answer", i+1))
			}
			answers[question{step.Request, file.Run.Repeat}] = step.migrated()
		}
	}
	return answers, nil
}

func (s runStep) migrated() model.Response {
	response := s.Response.Response
	response.Usage.Incomplete = response.Usage.In == 0 && !response.Filtered
	for _, warning := range s.Response.Warnings {
		response.Spoilt = model.Cut
		if strings.HasPrefix(warning, "Ollama") {
			response.Spoilt = model.PromptCut
		}
	}
	// Without the file's indentation, a replayed message equals the live one.
	_ = response.Message.Echo.Compact() // fails only when there is no echo
	for i := range response.Message.ToolCalls {
		_ = response.Message.ToolCalls[i].Echo.Compact()
	}
	return response
}
