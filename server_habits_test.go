package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"support-assistant/internal/labtest"
	"support-assistant/internal/model/recording"
)

// serving answers each request's body with a status and a body of its own.
func (l lab) serving(answer func(request []byte) (int, string)) (flags string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		status, body := answer(request)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	l.Cleanup(server.Close)
	return " --model m --base-url " + server.URL + "/v1"
}

const uncountedAnswer = `{"choices":[{"message":{"content":"Hello."}}]}`

func TestARecordingSaysThatTheTemperatureWasRefused(t *testing.T) {
	l := newLab(t)
	flags := l.serving(func(request []byte) (int, string) {
		if bytes.Contains(request, []byte(`"temperature":`)) {
			return http.StatusBadRequest, `{"error":{"message":"temperature is deprecated for this model."}}`
		}
		return http.StatusOK, uncountedAnswer
	})
	l.expect("record TASK-01 --name mine"+flags, 0, "refuses a temperature")
	l.expect("models", 0, "the server refused the temperature")
	header := labtest.Must(os.ReadFile(filepath.Join(l.dir, "recordings", "mine", "recording.json")))(t)
	if !strings.Contains(string(header), `"temperature_refused": true`) {
		t.Errorf("header: %s", header)
	}
}

func TestTheTriesOfClientAndRecorderDoNotMultiply(t *testing.T) {
	l := newLab(t)
	var requests atomic.Int32
	flags := l.serving(func([]byte) (int, string) {
		requests.Add(1)
		return http.StatusOK, `{"choices":[{"finish_reason":"abort"}]}`
	})
	for line, want := range map[string]int32{"record TASK-01 --name mine --design start": recording.MaxTries, "eval TASK-01": 4} {
		l.expect(line+flags, 3, "abort")
		if got := requests.Swap(0); got != want {
			t.Errorf("%s made %d requests, want %d", line, got, want)
		}
	}
}

func TestWithoutTokenCountsTheCostIsUnknown(t *testing.T) {
	l := newLab(t)
	var requests atomic.Int32
	flags := l.serving(func([]byte) (int, string) {
		if requests.Add(1) == 1 {
			return http.StatusOK, `{"choices":[{"message":{"content":"Hello."}}],"usage":{"prompt_tokens":9,"completion_tokens":1}}`
		}
		return http.StatusOK, uncountedAnswer
	})
	l.expect("eval TASK-01 TASK-04 --price 1,1"+flags, 0, "9 in, 1 out | cost unknown")
	l.expect("run TASK-01 --price 1,1"+flags, 0, "| cost unknown")
	l.expect("run TASK-01 --price 0,0"+flags, 0, "| US$0")
	l.expect("record TASK-01 --name mine --price 1,1"+flags, 0, "")
	l.expect("run TASK-01 --model mine", 0, "| cost unknown")
}
