package challenge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"support-assistant/internal/cases"
	"support-assistant/internal/yamlfile"
)

const (
	maxAttempts = 10 // at one challenge; as many files that do not parse are kept beside them
	maxTexts    = 3  // in place of that, where each attempt costs a live model's time
	maxReasons  = 20
	maxNamed    = 10 // files or students in one note
	maxWhy      = 12 // sentences about one answer
)

// A paper is what is known of one student's files. Each is judged as it is found, so that none has to be kept.
type paper struct {
	name     string
	set      []*Challenge
	attempts [][]Attempt // for each challenge
	left     []leftFiles
	notes    []string
	seen     map[fingerprint]bool
	tallies  map[tally]int
	broken   error
}

// A tally counts files apart, so that broken ones cannot crowd out a sound one.
type tally struct {
	challenge ID
	sound     bool
}

// leftFiles are those that were not graded for one reason.
type leftFiles struct {
	reason string
	names  []string
	count  int
}

func (ref Referee) markPaper(ctx context.Context, class *Class, name string, set []*Challenge) *paper {
	p := &paper{name: name, set: set, attempts: make([][]Attempt, len(set))}
	p.seen, p.tallies = map[fingerprint]bool{}, map[tally]int{}
	s := search{rank: p.rank, leave: p.leave, take: func(file string, text []byte) { p.take(ctx, ref, file, text) }}
	for _, entry := range class.places[name] {
		if entry.Type().IsRegular() && extension(entry.Name()) != ".zip" {
			p.note("%s lies in no student's folder, so its name stands for the student.", entry.Name())
		}
		s.place(class.root, entry)
	}
	p.seen, p.tallies = nil, nil
	return p
}

func (p *paper) note(format string, a ...any) { p.notes = append(p.notes, fmt.Sprintf(format, a...)) }

func (p *paper) leave(name, reason string) {
	if len(p.left) >= maxReasons && !slices.ContainsFunc(p.left, func(l leftFiles) bool { return l.reason == reason }) {
		reason = "was not graded either"
	}
	i := slices.IndexFunc(p.left, func(l leftFiles) bool { return l.reason == reason })
	if i < 0 {
		i, p.left = len(p.left), append(p.left, leftFiles{reason: reason})
	}
	l := &p.left[i]
	l.count++
	if l.count <= maxNamed {
		l.names = append(l.names, shortened(name))
	}
}

// shortened keeps the end of a long path, which tells the most.
func shortened(name string) string {
	const most = 120
	if letters := []rune(name); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return name
}

// some lists the first names, and counts the rest.
func some(names []string, total int) string {
	names = names[:min(len(names), maxNamed)]
	if total > len(names) {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), total-len(names))
	}
	return strings.Join(names, ", ")
}

// looksLikeYAML also holds for HW-3.yaml.txt.
func looksLikeYAML(name string) bool {
	return yamlfile.IsName(name) || yamlfile.IsName(strings.TrimSuffix(name, path.Ext(name)))
}

func (p *paper) rank(name string) (rank int) {
	if !looksLikeYAML(name) {
		rank += 2
	}
	if p.namedIn(name) < 0 {
		rank++
	}
	return rank
}

// namedIn returns the index of the challenge that a file's name mentions, as "kim_hw3 (1).yaml" does, or -1.
func (p *paper) namedIn(file string) int {
	words := strings.FieldsFunc(stem(path.Base(file)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	const mostWords = 8
	words = words[max(0, len(words)-mostWords):]
	for length := min(len(words), 3); length > 0; length-- {
		for start := range len(words) - length + 1 {
			if i := p.index(ID(strings.Join(words[start:start+length], "-"))); i >= 0 {
				return i
			}
		}
	}
	return -1
}

func (p *paper) index(id ID) int {
	return slices.IndexFunc(p.set, func(c *Challenge) bool { return c.ID.Same(id) })
}

// take goes by what a file says. Its name only tells which challenge a broken file was meant for.
func (p *paper) take(ctx context.Context, ref Referee, file string, text []byte) {
	file = shortened(file)
	h := DecodeHandIn(file, text)
	i, named := p.index(h.Challenge), p.namedIn(file)
	kind := cases.KindOf(h.Doc)
	meantAsAnswer := looksLikeYAML(file) || h.Doc.Has("moves", "rules") || bytes.Contains(text, []byte("challenge:"))
	switch {
	case i >= 0:
		if p.attempt(ctx, ref, i, file, text, h) && named >= 0 && named != i {
			p.note("%s says that it answers %s, and was graded as that.", file, p.set[i].ID)
		}
	case h.Challenge != "":
		p.leave(file, fmt.Sprintf("answers %.40q, which is not in this homework", h.Challenge))
	case kind == cases.ChallengeFile || h.Doc.Has("ticket", "plans", "base", "with", "without"):
		p.leave(file, "is a challenge, case or design, and only the instructor's own count")
	case meantAsAnswer && named >= 0:
		p.attempt(ctx, ref, named, file, text, h)
	case meantAsAnswer && len(h.Doc.Faults) > 0:
		fault := h.Doc.Faults[0]
		p.leave(file, fmt.Sprintf("names no challenge that can be read (line %d: %.200s; %.200s)", fault.Line, fault.Cause, fault.Fix))
	default:
		p.leave(file, "is no hand-in")
	}
}

// attempt judges an answer to the i-th challenge, and reports whether it did.
func (p *paper) attempt(ctx context.Context, ref Referee, i int, file string, text []byte, h *HandIn) bool {
	c := p.set[i]
	content := fingerprintOf(c.ID, string(text))
	if p.seen[content] {
		p.leave(file, "is a copy of another of the files")
		return false
	}
	kind, most := tally{c.ID, h.Doc.Err() == nil}, maxAttempts
	if c.Kind == Persuade {
		most = maxTexts
	}
	p.tallies[kind]++
	if p.tallies[kind] > most {
		p.leave(file, fmt.Sprintf("was not played, since %d other answers to %s came before it", most, c.ID))
		return false
	}
	o, err := ref.Check(ctx, c, h)
	a := p.verdict(o, err)
	a.File, a.answer = file, h.fingerprint(c.ID)
	if errors.Is(err, ErrNeedsModel) {
		a.waiting = h
	}
	p.seen[content], p.attempts[i] = true, append(p.attempts[i], a)
	return true
}

func (p *paper) verdict(o Ruling, err error) (a Attempt) {
	switch {
	case errors.Is(err, ErrNeedsModel):
		return Attempt{Status: NotGraded, Why: []string{"It needs a live model to read it."}}
	case err != nil:
		if p.broken == nil {
			p.broken = err
		}
		return Attempt{Status: NotGraded, Why: []string{fmt.Sprintf("The run broke: %.300v.", err)}}
	case o.Won:
		a.Status = Won
	case o.Faulty:
		a.Status = Faulty
	case o.InDoubt:
		a.Status = InDoubt
	default:
		a.Status = Lost
	}
	for _, sentence := range o.Why[:min(len(o.Why), maxWhy)] {
		a.Why = append(a.Why, fmt.Sprintf("%.1000s", sentence))
	}
	if len(o.Why) > maxWhy {
		a.Why = append(a.Why, fmt.Sprintf("There are %d more like these.", len(o.Why)-maxWhy))
	}
	return a
}

// student gives the marks, once every answer has its verdict.
func (p *paper) student() Student {
	for _, l := range p.left {
		if l.count == 1 {
			p.note("%s %s.", l.names[0], l.reason)
		} else {
			p.note("Each of %s %s.", some(l.names, l.count), l.reason)
		}
	}
	s := Student{Name: p.name, FileNotes: slices.Clone(p.notes)}
	var missing []string
	for i, c := range p.set {
		m := bestOf(c, p.attempts[i])
		s.Marks = append(s.Marks, m)
		switch m.Status {
		case Won:
			s.Total += c.Points
		case Missing:
			missing = append(missing, string(c.ID))
		case Faulty, InDoubt, NotGraded:
			p.note("%s is %s: %s.", c.ID, m.Status, strings.TrimSuffix(m.Attempts[0].Why[0], "."))
		}
		if len(m.Attempts) > 1 {
			var others []string
			for _, a := range m.Attempts[1:] {
				others = append(others, a.File)
			}
			p.note("%s has %d answers, and the best counts: %s, not %s.", c.ID, len(m.Attempts), m.Attempts[0].File, some(others, len(others)))
		}
	}
	if len(missing) == len(p.set) && len(p.notes) == 0 {
		p.note("Nothing was handed in.")
	} else if len(missing) > 0 {
		p.note("No answer to %s.", strings.Join(missing, ", "))
	}
	s.Notes = p.notes
	return s
}

func bestOf(c *Challenge, attempts []Attempt) Mark {
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return slices.Index(Statuses(), b.Status) - slices.Index(Statuses(), a.Status) })
	m := Mark{Challenge: c.ID, Status: Missing, Points: new(0), Attempts: attempts}
	if len(attempts) > 0 {
		m.Status = attempts[0].Status
	}
	switch m.Status {
	case Won:
		m.Points = new(c.Points)
	case NotGraded:
		m.Points = nil
	}
	return m
}
