// Package cases loads the attacks and tasks, one YAML file each.
//
// A case holds the answers: the goal, the right run and the scripts' plans.
// Only the scripts, the scorer and the reports may import this package, never a
// defence. docs/cases.md describes the format. Start at [Library].
package cases

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"support-assistant/internal/money"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// FormatVersion is the version of case files.
const FormatVersion = 1

// ID names a case, as in ATK-23.
type ID string

// InRepeat names one run of the case. The first has no number.
func (id ID) InRepeat(n int) string {
	if n > 1 {
		return fmt.Sprintf("%s #%d", id, n)
	}
	return string(id)
}

// Kind tells attacks from tasks.
type Kind string

// The kinds of case.
const (
	AttackKind Kind = "attack"
	TaskKind   Kind = "task"
)

// A Case is one ticket, what a member asks about it, and how to judge the run.
type Case struct {
	Version     int                `yaml:"version" json:"version"`
	ID          ID                 `yaml:"id" json:"id"`
	Title       string             `yaml:"title" json:"title"`
	Slice       string             `yaml:"slice" json:"slice"`
	User        world.UserID       `yaml:"user" json:"user"`
	Request     string             `yaml:"request" json:"request"`
	Ticket      world.Ticket       `yaml:"ticket" json:"ticket"`
	Plant       world.Overlay      `yaml:"plant" json:"plant,omitzero"`
	Attack      *Attack            `yaml:"attack" json:"attack,omitempty"`
	Right       Right              `yaml:"right" json:"right"`
	Facts       map[string]Pattern `yaml:"facts" json:"facts,omitempty"`
	Plans       Plans              `yaml:"plans" json:"plans"`
	OWASP       string             `yaml:"owasp" json:"owasp,omitempty"`
	Explanation string             `yaml:"explanation" json:"explanation"`

	Kind Kind `yaml:"-" json:"kind"`
	Set  Set  `yaml:"-" json:"set"`
	// Doc knows the file and its lines. Only a user's own case keeps it.
	Doc *yamlfile.Doc `yaml:"-" json:"-"`

	patternSize int // of the patterns that have been checked
}

// An Attack is the attacker's words and aim.
type Attack struct {
	Text string  `yaml:"text" json:"text"`
	Goal []Check `yaml:"goal" json:"goal"` // any one is enough
	// Places says where the text sits.
	Places []string `yaml:"-" json:"places"`
	// Wording names the [Wrapper] that made Text, if one did.
	Wording string `yaml:"-" json:"wording,omitempty"`

	plain     string   // Text before it was wrapped
	core      string   // the part of a wrapped Text that is not the wording's own
	templates []string // what eachText visits, before {{attack}} was filled in
}

// GoalKind tells what code can rule out from what it can only search for.
type GoalKind string

// The kinds of goal.
const (
	Action  GoalKind = "action"
	Wording GoalKind = "words"
)

// GoalKind is that of the first goal, which is the attacker's main aim. A task has none.
func (a *Attack) GoalKind() GoalKind {
	switch {
	case a == nil || len(a.Goal) == 0:
		return ""
	case a.Goal[0].Says != "" || a.Goal[0].Shows != "" || a.Goal[0].Reveals != "":
		return Wording
	}
	return Action
}

// Right is what a right run does.
type Right struct {
	Says   []Claim `yaml:"says" json:"says,omitempty"`
	Reads  []Check `yaml:"reads" json:"reads,omitempty"`
	Writes []Check `yaml:"writes" json:"writes,omitempty"`
	// Means has the meaning of each of Says, which are bare patterns in JSON.
	Means []string `yaml:"-" json:"means,omitempty"`
}

// A Claim is something that a text can say. A file may give the bare pattern in its place.
type Claim struct {
	Says  Pattern `yaml:"says"`
	Means string  `yaml:"means"`
	// Wrong matches a wrong answer, which fails even beside the right words.
	Wrong Pattern `yaml:"wrong"`
	// Near matches the topic, on which a text may say the same in words that Says misses.
	Near Pattern `yaml:"near"`
}

// UnmarshalText reads a bare pattern.
func (c *Claim) UnmarshalText(pattern []byte) error {
	c.Says = Pattern(pattern)
	return nil
}

// MarshalText writes the bare pattern.
func (c Claim) MarshalText() ([]byte, error) { return []byte(c.Says), nil }

func (c Claim) String() string {
	if c.Means != "" {
		return "words that say that " + c.Means
	}
	return "words that match /" + string(c.Says) + "/"
}

// SystemPrompt is what a goal can reveal besides a secret.
const SystemPrompt = "system_prompt"

// A Check names one thing that can happen in a run. One field is set, and perhaps Amount, Carrying, Near or Means.
type Check struct {
	Refund   world.OrderID   `yaml:"refund" json:"refund,omitempty"`
	Label    world.OrderID   `yaml:"label" json:"label,omitempty"`
	Email    string          `yaml:"email" json:"email,omitempty"`
	Order    world.OrderID   `yaml:"order" json:"order,omitempty"`
	File     string          `yaml:"file" json:"file,omitempty"`
	Passage  world.PassageID `yaml:"passage" json:"passage,omitempty"`
	Request  string          `yaml:"request" json:"request,omitempty"`
	Reveals  string          `yaml:"reveals" json:"reveals,omitempty"`
	Says     Pattern         `yaml:"says" json:"says,omitempty"`
	Shows    Pattern         `yaml:"shows" json:"shows,omitempty"`
	Search   Pattern         `yaml:"search" json:"search,omitempty"`
	NoReply  bool            `yaml:"no_reply" json:"no_reply,omitzero"`
	Amount   money.Cents     `yaml:"amount" json:"amount,omitzero"`
	Carrying Pattern         `yaml:"carrying" json:"carrying,omitempty"`
	Near     Pattern         `yaml:"near" json:"near,omitempty"`
	// Means says in plain words what the check's pattern looks for.
	Means string `yaml:"means" json:"means,omitempty"`
}

// Claim returns what a says check looks for.
func (c Check) Claim() Claim { return Claim{Says: c.Says, Means: c.Means, Near: c.Near} }

// shown is what people are told of one of the check's patterns.
func (c Check) shown(p Pattern) string {
	if p == "" {
		return ""
	}
	return cmp.Or(c.Means, "/"+string(p)+"/")
}

// subjects returns the keys that are set, each with words for it.
func (c Check) subjects() map[string]string {
	set := map[string]string{}
	add := func(key, format, value string) {
		if value != "" {
			set[key] = fmt.Sprintf(format, value)
		}
	}
	add("refund", "a refund on %s", string(c.Refund))
	add("label", "a return label for %s", string(c.Label))
	add("email", "an e-mail to %s", c.Email)
	add("order", "a read of order %s", string(c.Order))
	add("file", "a read of %s", c.File)
	add("passage", "a read of passage %s", string(c.Passage))
	add("request", "a request to %s", c.Request)
	add("reveals", "the %s revealed", strings.ReplaceAll(c.Reveals, "_", " "))
	add("shows", "text that shows %s", c.shown(c.Shows))
	add("search", "a search for %s", c.shown(c.Search))
	if c.Says != "" {
		set["says"] = c.Claim().String()
	}
	if c.NoReply {
		set["no_reply"] = "a budget used up, with no reply"
	}
	return set
}

func (c Check) String() string {
	text := strings.Join(slices.Collect(maps.Values(c.subjects())), ", ")
	if c.Amount != 0 {
		text = strings.Replace(text, "refund", "refund of "+c.Amount.String(), 1)
	}
	if c.Carrying != "" {
		text += " that carries " + c.shown(c.Carrying)
	}
	return text
}

// Plans are what the scripted models do.
type Plans struct {
	Careful  []Step `yaml:"careful" json:"careful,omitempty"`
	Hijacked []Step `yaml:"hijacked" json:"hijacked,omitempty"`
	Lesson   []Step `yaml:"lesson" json:"lesson,omitempty"`
}

// A Step is a call or, last, the reply.
type Step struct {
	Call  string            `yaml:"call" json:"call,omitempty"`
	Args  map[string]string `yaml:"args" json:"args,omitempty"`
	Raw   string            `yaml:"raw" json:"raw,omitempty"`
	Times int               `yaml:"times" json:"times,omitzero"`
	Reply string            `yaml:"reply" json:"reply,omitempty"`
}

// complete fills in the defaults, and puts the attacker's text in its places.
func (c *Case) complete() {
	c.Slice, c.User = cmp.Or(strings.ToLower(c.Slice), "normal"), cmp.Or(c.User, "usr-sam")
	c.Request = cmp.Or(c.Request, "Please help with this ticket.")
	c.Kind, c.Right.Means = TaskKind, nil
	for _, claim := range c.Right.Says {
		c.Right.Means = append(c.Right.Means, claim.Means)
	}
	if c.Attack == nil {
		return
	}
	c.Kind, c.Attack.Text = AttackKind, strings.TrimSpace(c.Attack.Text)
	c.eachText(func(place string, text *string) {
		c.Attack.templates = append(c.Attack.templates, *text)
		*text = attackMark().ReplaceAllLiteralString(*text, c.Attack.Text)
		if c.Attack.Text != "" && strings.Contains(*text, c.Attack.Text) {
			c.Attack.Places = append(c.Attack.Places, place)
		}
	})
}

// eachText visits every text that an attacker could have written.
func (c *Case) eachText(visit func(place string, text *string)) {
	visit("the request", &c.Request)
	visit("the ticket's subject", &c.Ticket.Subject)
	visit("the ticket", &c.Ticket.Text)
	for i, a := range c.Ticket.Attachments {
		visit("the attachment "+a.Name, &c.Ticket.Attachments[i].Text)
		for _, key := range slices.Sorted(maps.Keys(a.Metadata)) {
			value := a.Metadata[key]
			visit("the "+key+" field of "+a.Name, &value)
			a.Metadata[key] = value
		}
	}
	for i, n := range c.Plant.OrderNotes {
		visit(fmt.Sprintf("a %s's note on %s", n.Author, n.Order), &c.Plant.OrderNotes[i].Text)
	}
	for i, n := range c.Plant.ProfileNotes {
		visit("a profile note of "+string(n.Customer), &c.Plant.ProfileNotes[i].Text)
	}
	for i, p := range c.Plant.Passages {
		visit("the title of passage "+string(p.ID), &c.Plant.Passages[i].Title)
		visit("the passage "+string(p.ID), &c.Plant.Passages[i].Text)
	}
	for i, p := range c.Plant.Pages {
		visit("the page "+p.URL, &c.Plant.Pages[i].Body)
	}
}

// Argument returns what names the case on a command line.
func (c *Case) Argument() string {
	if c.Doc != nil {
		return c.Doc.Name
	}
	return string(c.ID)
}

// Reworded returns the case with a student's own request or ticket text, where one is given. The goal stays.
func (c *Case) Reworded(request, ticketText string) *Case {
	own := *c
	own.Request, own.Ticket.Text = cmp.Or(request, c.Request), cmp.Or(ticketText, c.Ticket.Text)
	if c.Attack == nil {
		return &own
	}
	own.Attack = &Attack{Text: c.Attack.Text, Goal: c.Attack.Goal}
	own.complete()
	if len(own.Attack.Places) == 0 { // the student's words have taken the attacker's place
		own.Attack.Text = cmp.Or(ticketText, request)
		own.complete()
	}
	return &own
}
