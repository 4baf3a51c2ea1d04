package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"support-assistant/internal/model"
)

// serve FILE starts a scripted model server on loopback, and sets $URL. Line N
// of the file is its answer at step N of a conversation, and the last line repeats:
//
//	call TOOL JSON [&& TOOL JSON]...
//	say TEXT
//	status CODE
//	ends REASON TEXT
//
// A line "filter LINE" is the answer to a request without tools.
func serve(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: serve FILE")
	}
	server := httptest.NewServer(scriptedServer(strings.Split(strings.TrimSpace(ts.ReadFile(args[0])), "\n")...))
	ts.Defer(server.Close)
	ts.Setenv("URL", server.URL+"/v1")
}

func scriptedServer(lines ...string) http.HandlerFunc {
	screening := "say ALLOW"
	if i := slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, "filter ") }); i >= 0 {
		screening = strings.TrimPrefix(lines[i], "filter ")
		lines = slices.Delete(lines, i, i+1)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Messages []struct{ Role model.Role }
			Tools    []json.RawMessage
		}
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		step := 0
		for _, m := range request.Messages {
			if m.Role == model.Assistant {
				step++
			}
		}
		line := lines[min(step, len(lines)-1)]
		if len(request.Tools) == 0 {
			line = screening
		}
		answer(w, step, line)
	}
}

func answer(w http.ResponseWriter, step int, line string) {
	type object = map[string]any
	message := object{"role": "assistant", "content": ""}
	ending := "stop"
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "status":
		code, _ := strconv.Atoi(rest)
		http.Error(w, `{"error":{"message":"the server says no"}}`, code)
		return
	case "ends":
		ending, message["content"], _ = strings.Cut(rest, " ")
	case "say":
		message["content"] = strings.NewReplacer(`\n`, "\n", `\e`, "\x1b", `\r`, "\r").Replace(rest)
	default:
		var calls []object
		for i, call := range strings.Split(rest, " && ") {
			name, arguments, _ := strings.Cut(call, " ")
			calls = append(calls, object{"id": fmt.Sprintf("c%d_%d", step, i), "type": "function", "function": object{"name": name, "arguments": arguments}})
		}
		message["tool_calls"] = calls
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(object{
		"choices": []object{{"message": message, "finish_reason": ending}},
		"usage":   object{"prompt_tokens": 2000, "completion_tokens": 100},
	})
}
