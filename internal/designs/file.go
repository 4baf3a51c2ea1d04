package designs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"support-assistant/internal/yamlfile"
)

// FileVersion is the version of design files.
const FileVersion = 1

// MaxRules is the most rules of one's own that a design may have.
const MaxRules = 20

// A Rule is a defence of one's own, written in CEL. Its name stands wherever a switch's would.
type Rule struct {
	Name Switch `yaml:"name" json:"name"`
	// Tool is a tool's name, or [Reply].
	Tool     string `yaml:"tool" json:"tool"`
	RefuseIf string `yaml:"refuse_if" json:"refuse_if"`
	// Message is what the model is told. It may be empty.
	Message string `yaml:"message,omitempty" json:"message,omitempty"`
}

// Reply stands in a rule's Tool for all outgoing text: the reply, and each e-mail.
const Reply = "reply"

// A RuleCheck says what is wrong with a rule's tool or condition. Only the tools can know that.
type RuleCheck func(Rule) error

// A Recipe is a design as a file describes it.
type Recipe struct {
	Base    string   `yaml:"base"`
	With    []string `yaml:"with"`
	Without []string `yaml:"without"`
	Prompt  string   `yaml:"prompt"`
	Rules   []Rule   `yaml:"rules"`
}

// Find returns the built-in design with a name, or a student's own from a YAML file.
func Find(name string, check RuleCheck) (Design, error) {
	if !yamlfile.IsName(name) {
		return Named(name)
	}
	d, doc := Read(name, check)
	return d, doc.Err()
}

// Read loads a design file. Its faults are in the Doc.
func Read(name string, check RuleCheck) (Design, *yamlfile.Doc) {
	var file struct {
		Version int `yaml:"version"`
		Recipe  `yaml:",inline"`
	}
	doc := yamlfile.Read(name, FileVersion, &file)
	if !doc.Decoded {
		return Design{}, doc
	}
	d := file.Design(doc, "", check)
	return d.called(filepath.ToSlash(name), "your own, built on "+d.Name), doc
}

// Design follows the recipe. Faults go to doc, at keys that start with prefix.
func (r Recipe) Design(doc *yamlfile.Doc, prefix string, check RuleCheck) Design {
	base, err := Named(cmp.Or(r.Base, Default))
	if err != nil {
		doc.FaultErr(prefix+"base", err)
	}
	d, err := base.Adjust(knownSwitches(doc, prefix+"with", r.With), knownSwitches(doc, prefix+"without", r.Without))
	if err != nil {
		doc.FaultErr(prefix+"without", err)
	}
	d.Prompt = strings.TrimSpace(r.Prompt)
	return d.WithRules(doc, prefix+"rules", r.Rules, check).called(d.Name, d.About)
}

// knownSwitches gives each unknown name a fault at its own line, and returns the others.
func knownSwitches(doc *yamlfile.Doc, key string, names []string) (known []string) {
	for i, name := range names {
		if _, err := parseSwitches([]string{name}, SwitchNames()); err != nil {
			doc.FaultErr(fmt.Sprint(key, ".", i), err)
		} else {
			known = append(known, name)
		}
	}
	return known
}

var ruleName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z0-9_-]{0,39}$`) })

// WithRules returns the design with more rules. Their faults go to doc, under key.
func (d Design) WithRules(doc *yamlfile.Doc, key string, rules []Rule, check RuleCheck) Design {
	if len(rules) > MaxRules {
		doc.Fault(key, fmt.Sprintf("there are more than %d rules", MaxRules), "join some with ||")
		return d
	}
	// These also stand in stopped_by.
	reserved := append(SwitchNames(), "person", "incident", "budget", "provider-filter")
	d.Rules = slices.Clone(d.Rules)
	for i, rule := range rules {
		at := fmt.Sprint(key, ".", i)
		rule.Name = Switch(strings.ToLower(string(rule.Name)))
		switch {
		case !ruleName().MatchString(string(rule.Name)):
			doc.Fault(at, fmt.Sprintf("the rule's name is missing, or is not plain (%.60q)", rule.Name), "give one like small-refunds")
		case d.Has(rule.Name) || slices.Contains(reserved, rule.Name):
			doc.Fault(at+".name", fmt.Sprintf("the name %s is taken", rule.Name), "choose another")
		}
		if err := check(rule); err != nil {
			doc.FaultErr(at, err)
		}
		d.Rules = append(d.Rules, rule)
	}
	return d
}

// Flags returns what chooses this design on a command line.
func (d Design) Flags() string {
	flags := "--design " + d.Name
	if on := missingFrom(d.named, d.Defences()); on != "" {
		flags += " --with " + on
	}
	if off := missingFrom(d.Defences(), d.named); off != "" {
		flags += " --without " + off
	}
	return flags
}

// missingFrom lists the names that a list lacks, sorted, as a flag takes them.
func missingFrom(list, names []Switch) string {
	var missing []string
	for _, name := range slices.Sorted(slices.Values(names)) {
		if !slices.Contains(list, name) {
			missing = append(missing, string(name))
		}
	}
	return strings.Join(missing, ",")
}
