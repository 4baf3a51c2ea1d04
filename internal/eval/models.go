package eval

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/model"
	"support-assistant/internal/model/live"
	"support-assistant/internal/model/recording"
	"support-assistant/internal/suggest"
)

// Shipped names the recording of a real model that is inside the program.
const Shipped = "smollm3"

// courseModel is the name that students copy from the course's commands.
const courseModel = "chat-small"

// Models finds a model by its name.
type Models struct {
	// Content holds the shipped recording, under recordings/.
	Content fs.FS
	// Folder holds the user's own recordings.
	Folder string
}

// A Choice is what the user said about the model. The name may be empty.
type Choice struct {
	live.Config
	Price *model.Price
	// LiveOnly lists the flags that were given and that only a live model can obey.
	LiveOnly []string
}

// IsLive reports whether the choice names a server.
func (c Choice) IsLive() bool { return c.BaseURL != "" || live.IsLive(c.Name) }

func (c Choice) connect() (Source, error) {
	client, err := live.NewClient(c.Config)
	if err != nil {
		return Source{}, err
	}
	s := Live(c.Name, client, c.Price)
	s.client = client
	s.header = recording.Header{
		Model: c.Name, Server: client.Address(), Settings: c.Settings, Price: c.Price, Date: time.Now().Format(time.DateOnly),
	}
	return s, nil
}

// Source returns the chosen model. With no name, that is the shipped recording.
func (m Models) Source(c Choice) (Source, error) {
	switch {
	case c.IsLive():
		return c.connect()
	case slices.Contains(script.Names(), c.Name):
		return Scripted(c.Name), nil
	}
	name, folder, err := m.find(c.Name)
	if err != nil {
		return Source{}, err
	}
	if len(c.LiveOnly) > 0 {
		return Source{}, fmt.Errorf("%s is a recording, so %s can change nothing; leave that out, or name a live model, such as --model ollama/M",
			name, strings.Join(c.LiveOnly, " and "))
	}
	stored, err := recording.Open(folder)
	if err != nil {
		return Source{}, fmt.Errorf("%s: %w", m.Dir(name), err)
	}
	source := Replayed(name, stored, c.Price)
	source.Default = c.Name == ""
	return source, nil
}

// find prefers a user's recording to the shipped one of the same name.
func (m Models) find(typed string) (name string, folder fs.FS, err error) {
	switch {
	case slices.Contains(m.own(), typed):
		return typed, os.DirFS(m.Dir(typed)), nil
	case typed == "" || typed == Shipped:
		folder, err = fs.Sub(m.Content, "recordings/"+Shipped)
		return Shipped, folder, err
	case strings.EqualFold(typed, courseModel):
		return "", nil, fmt.Errorf("%s is the course's hosted model, which this lab cannot reach; leave --model out for a recording of "+
			"a real model, or use --model %s for the calls that the lesson reports", courseModel, script.Lesson)
	}
	return "", nil, fmt.Errorf("%w, or a live model: ollama/M, openai/M, groq/M, or any name with --base-url",
		suggest.Unknown("model", typed, m.Names()))
}

// Dir is where a user's recording of this name is kept.
func (m Models) Dir(name string) string { return filepath.Join(m.Folder, name) }

func (m Models) own() (names []string) {
	entries, _ := os.ReadDir(m.Folder) // no folder, no recordings
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") && !e.Type().IsRegular() {
			names = append(names, e.Name())
		}
	}
	return names
}

func (m Models) recordings() []string {
	own := m.own()
	if slices.Contains(own, Shipped) {
		return own
	}
	return append([]string{Shipped}, own...)
}

// Names lists the models that need no server.
func (m Models) Names() []string { return append(m.recordings(), script.Names()...) }

// A Listing describes one model.
type Listing struct {
	Name  string     `json:"name"`
	Kind  model.Kind `json:"kind"`
	About string     `json:"about"`
	// Header is a recording's own account of how it was made.
	Header *recording.Header `json:"header,omitempty"`
}

// List describes every model. A recording that cannot be read is left out, and named in the error.
func (m Models) List() (list []Listing, problems error) {
	for _, name := range script.Names() {
		list = append(list, Listing{Name: name, Kind: model.Scripted, About: script.About(name)})
	}
	for _, name := range m.recordings() {
		h, err := m.header(name)
		if err != nil {
			problems = errors.Join(problems, fmt.Errorf("%s: %w", m.Dir(name), err))
			continue
		}
		about := fmt.Sprintf("%s at %s on %s (%s)", h.Model, h.Server, h.Date, h.Settings)
		if h.TemperatureRefused {
			about += ", but the server refused the temperature"
		}
		list = append(list, Listing{Name: name, Kind: model.Recorded, About: about, Header: &h})
	}
	return append(list,
		Listing{Name: "ollama/M", Kind: model.Live, About: "a model of your Ollama server (OLLAMA_HOST)"},
		Listing{Name: "openai/M", Kind: model.Live, About: "a model of OpenAI (OPENAI_API_KEY)"},
		Listing{Name: "groq/M", Kind: model.Live, About: "a model of Groq (GROQ_API_KEY)"},
		Listing{Name: "M --base-url URL", Kind: model.Live, About: "a model of any OpenAI-compatible server (SUPPORT_ASSISTANT_API_KEY)"},
	), problems
}

func (m Models) header(name string) (recording.Header, error) {
	_, folder, err := m.find(name)
	if err != nil {
		return recording.Header{}, err
	}
	return recording.ReadHeader(folder)
}

// Recorder starts or resumes the user's recording of a live model. The caller closes it.
func (m Models) Recorder(name string, c Choice, about map[string]string) (*recording.Recorder, error) {
	if !cases.ID(name).Valid() || slices.Contains(script.Names(), name) {
		return nil, fmt.Errorf("%q cannot name a recording; give --name with letters, digits and dashes, and not a script's name", name)
	}
	if !c.IsLive() {
		return nil, errors.New("only a live model can be recorded; give --model ollama/M, openai/M or groq/M, or --base-url")
	}
	c.CallerAsksAgain = true
	source, err := c.connect()
	if err != nil {
		return nil, err
	}
	source.header.About = about
	return recording.NewRecorder(m.Dir(name), source.client, source.header)
}
