// Package yamlfile reads the YAML files that people write, and says what is
// wrong with one by file, line, cause and fix. Start at [Decode].
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The limits of one file. The largest built-in case has about 4 KB and 6 levels.
const (
	MaxBytes  = 256 << 10
	MaxDepth  = 32
	maxNodes  = 50_000 // with aliases expanded
	maxFaults = 100
)

// A Fault is one thing that is wrong with a file.
type Fault struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Cause string `json:"cause"`
	Fix   string `json:"fix"`
}

// NewFault places an error that reads "cause; fix".
func NewFault(file string, line int, err error) Fault {
	text := err.Error()
	if i := strings.LastIndex(text, "; "); i >= 0 {
		return Fault{file, line, text[:i], text[i+2:]}
	}
	return Fault{file, line, text, "correct it"}
}

func (f Fault) Error() string {
	return fmt.Sprintf("%s:%d: %s; %s", f.File, max(f.Line, 1), f.Cause, f.Fix)
}

// Faults is an error that shows the first fault and counts the others.
type Faults []Fault

func (f Faults) Error() string {
	if len(f) == 1 {
		return f[0].Error()
	}
	return fmt.Sprintf("%s (and %d more)", f[0], len(f)-1)
}

// A Doc is a decoded file. It collects faults, and knows the line of each key.
type Doc struct {
	Name   string
	Faults Faults
	// Decoded says that the struct was filled, if only with the sound part of the file.
	Decoded bool
	// Values counts the keys and values, with aliases expanded.
	Values int

	root      *yaml.Node
	textBytes int
	explained map[*yaml.Node]bool
}

// Err returns the faults so far, or nil.
func (d *Doc) Err() error {
	if len(d.Faults) == 0 {
		return nil
	}
	return d.Faults
}

// IsName reports whether a name is that of a YAML file.
func IsName(name string) bool {
	ext := strings.ToLower(filepath.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

// Read decodes a file on disk. See [Decode].
func Read(path string, version int, into any) *Doc {
	text, faults := ReadBytes(path)
	if faults != nil {
		return &Doc{Name: path, Faults: faults}
	}
	return Decode(path, text, version, into)
}

// ReadBytes returns the content of a regular file of at most [MaxBytes].
func ReadBytes(path string) ([]byte, Faults) {
	text, err := readRegular(path, os.Stat, os.Open)
	return withinSize(path, text, err)
}

// WithoutPath returns the cause alone, for a message that names the path itself.
func WithoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	return err
}

func withinSize(path string, text []byte, err error) ([]byte, Faults) {
	switch {
	case err != nil:
		return nil, Faults{{path, 1, "cannot read the file: " + WithoutPath(err).Error(), "check the path"}}
	case len(text) > MaxBytes:
		return nil, Faults{{path, 1, fmt.Sprintf("the file is larger than %d KB", MaxBytes>>10), "shorten it"}}
	}
	return text, nil
}

func readRegular(path string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) ([]byte, error) {
	// Opening a pipe or a device could wait for ever.
	if info, err := stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

// Decode fills the struct that into points to. The file's `version` key must be the given one, or an earlier one.
func Decode(name string, text []byte, version int, into any) *Doc {
	d := &Doc{Name: name, explained: map[*yaml.Node]bool{}}
	if !d.parse(text) || !d.hasVersion(version) {
		return d
	}
	err := d.fit("the file", d.root, reflect.TypeOf(into)).Decode(into)
	d.Decoded = err == nil
	if err != nil {
		d.syntaxFault(text, err)
	}
	return d
}

func (d *Doc) parse(text []byte) bool {
	dec := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var doc yaml.Node
		switch err := dec.Decode(&doc); {
		case errors.Is(err, io.EOF) && d.root == nil:
			d.add(1, "the file is empty", "write its keys, or delete it")
			return false
		case errors.Is(err, io.EOF):
			if !d.withinLimits(d.root, 1) {
				d.root = nil // a class's folder may hold many such files
			}
			return d.root != nil
		case err != nil:
			d.syntaxFault(text, err)
			return false
		case len(doc.Content) == 0 || isNull(doc.Content[0]):
		case d.root != nil:
			d.add(doc.Line, "a second YAML document starts here", "keep one in each file")
			return false
		default:
			d.root = doc.Content[0]
		}
	}
}

func (d *Doc) withinLimits(n *yaml.Node, depth int) bool {
	d.Values, d.textBytes = d.Values+1, d.textBytes+len(n.Value)
	switch {
	case depth > MaxDepth:
		d.add(n.Line, fmt.Sprintf("the file nests deeper than %d levels", MaxDepth), "flatten it")
		return false
	case d.Values > maxNodes || d.textBytes > 2*MaxBytes:
		cause := fmt.Sprintf("the file expands to more than %d values or %d KB", maxNodes, 2*MaxBytes>>10)
		d.add(n.Line, cause, "use fewer entries and aliases")
		return false
	}
	if n.Alias != nil {
		return d.withinLimits(n.Alias, depth+1)
	}
	for _, child := range n.Content {
		if !d.withinLimits(child, depth+1) {
			return false
		}
	}
	return true
}

func (d *Doc) hasVersion(want int) bool {
	if d.root.Kind != yaml.MappingNode {
		d.add(d.root.Line, "the file holds no keys", "start it with `version: "+strconv.Itoa(want)+"`")
		return false
	}
	n, found := d.find("version")
	got, _ := strconv.ParseFloat(n.Value, 64)
	switch {
	case found && got >= 1 && got <= float64(want) && got == math.Trunc(got):
		return true
	case found && got > float64(want):
		d.add(n.Line, "version "+n.Value+" is from a newer support-assistant", "upgrade the program")
		return false
	}
	d.add(n.Line, "the format version is missing or not known", "write `version: "+strconv.Itoa(want)+"`")
	return true
}

func (d *Doc) syntaxFault(text []byte, err error) {
	cause := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:")
	cause = strings.Join(strings.Fields(cause), " ")
	line := 1
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	fix := "indent with spaces, and put quotes around text that has a colon or starts with a symbol"
	// The parser may blame the line before or after a character that nobody can see.
	lines := strings.Split(string(text), "\n")
	near := "\n" + strings.Join(lines[min(max(line-2, 0), len(lines)):min(line+1, len(lines))], "\n")
	switch {
	case strings.Contains(near, "\n```"):
		cause, fix = "it has a Markdown fence", "delete the lines of backticks"
	case strings.Contains(near, "\n\t"):
		cause, fix = "a line here is indented with a tab", "indent with spaces"
	case strings.Contains(near, ":\u00a0") || strings.Contains(near, "\n\u00a0"):
		cause, fix = "a line here has a no-break space, as pasted text often does", "type an ordinary space instead"
	case strings.Contains(cause, "UTF-") || strings.Contains(cause, "control characters"):
		fix = "save the file as plain text in UTF-8"
	case strings.Contains(cause, "max depth"):
		fix = fmt.Sprintf("nest at most %d levels", MaxDepth)
	}
	d.add(line, "not valid YAML: "+cause, fix)
}

func (d *Doc) add(line int, cause, fix string) { d.record(Fault{d.Name, line, cause, fix}) }

func (d *Doc) addErr(line int, err error) { d.record(NewFault(d.Name, line, err)) }

func (d *Doc) record(f Fault) {
	switch {
	case len(d.Faults) < maxFaults && !slices.Contains(d.Faults, f):
		d.Faults = append(d.Faults, f)
	case len(d.Faults) == maxFaults:
		cause := fmt.Sprintf("the file has more than %d faults", maxFaults)
		d.Faults = append(d.Faults, Fault{d.Name, f.Line, cause, "correct these, and check again"})
	}
}

// Fault records a fault at a key, such as "right.writes.0", or at the nearest key above it that the file has.
func (d *Doc) Fault(key, cause, fix string) {
	if n, _ := d.find(key); !d.explained[n] {
		d.add(n.Line, cause, fix)
	}
}

// FaultErr records an error that reads "cause; fix".
func (d *Doc) FaultErr(key string, err error) {
	f := NewFault(d.Name, 0, err)
	d.Fault(key, f.Cause, f.Fix)
}

// Has reports whether the file has any of the keys.
func (d *Doc) Has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		_, found := d.find(key)
		return found
	})
}

func (d *Doc) find(key string) (n *yaml.Node, found bool) {
	n = d.root
	if n == nil {
		return &yaml.Node{Line: 1}, false
	}
	for part := range strings.SplitSeq(key, ".") {
		var next *yaml.Node
		for i, child := range n.Content {
			if n.Kind == yaml.SequenceNode && strconv.Itoa(i) == part {
				next = child
			} else if n.Kind == yaml.MappingNode && i%2 == 0 && child.Value == part {
				next = n.Content[i+1]
			}
		}
		if next == nil {
			return n, false
		}
		n = next
	}
	return n, true
}
