package challenge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"support-assistant/internal/eval"
	"support-assistant/internal/model"
)

// A Status says how an answer fared.
type Status string

// The statuses.
const (
	Missing Status = "missing"
	Faulty  Status = "faulty" // the file's form kept it from being played
	Lost    Status = "lost"
	InDoubt Status = "in doubt" // it earns nothing, and a person should look
	// NotGraded is no fault of the student's: there was no model, or the run broke.
	NotGraded Status = "not graded"
	Won       Status = "won"
)

// Statuses lists them from the worst to the best. Of several answers to one challenge, the best counts.
func Statuses() []Status { return []Status{Missing, Faulty, Lost, InDoubt, NotGraded, Won} }

// An Attempt is one file's answer, and the verdict on it.
type Attempt struct {
	File   string   `json:"file"`
	Status Status   `json:"status"`
	Why    []string `json:"why"`

	answer fingerprint
	// waiting is a sound persuade answer, until a model has read it.
	waiting *HandIn
}

// A Mark is a student's result in one challenge.
type Mark struct {
	Challenge ID     `json:"challenge"`
	Status    Status `json:"status"`
	// Points is nil when the answer is not graded.
	Points *int `json:"points"`
	// Attempts has the one that counts first.
	Attempts []Attempt `json:"answers"`
}

// A Student has a mark for each challenge, in their order.
type Student struct {
	Name  string `json:"student"`
	Marks []Mark `json:"marks"`
	Total int    `json:"total"`
	// Notes are for the instructor, and may name other students.
	Notes []string `json:"notes"`
	// FileNotes are those of the notes that the student should read too.
	FileNotes []string `json:"-"`
}

// Grades are the results of a class. Their texts quote the students, so they need escaping.
type Grades struct {
	Challenges []Heading `json:"challenges"`
	Possible   int       `json:"possible"`
	// Model read the persuade answers, if any did.
	Model    string    `json:"model,omitempty"`
	Students []Student `json:"students"`
	// Notes are about the class as a whole.
	Notes []string `json:"notes"`
	// Broken is why the first run that should have given a mark did not.
	Broken error `json:"-"`
}

// Count returns how many students have a status in the i-th challenge.
func (g *Grades) Count(i int, status Status) (n int) {
	for _, s := range g.Students {
		if s.Marks[i].Status == status {
			n++
		}
	}
	return n
}

// Ungraded counts the marks that are still to be given.
func (g *Grades) Ungraded() (n int) {
	for i := range g.Challenges {
		n += g.Count(i, NotGraded)
	}
	return n
}

// Grade marks a class. Whatever is wrong with a student's files is in that student's notes, so the only
// error is the context's. progress is told before each answer that the model has to read.
func (ref Referee) Grade(ctx context.Context, class *Class, set []*Challenge, progress func(student string, id ID)) (*Grades, error) {
	offline := ref
	offline.Model = eval.Source{}
	names := class.Students()
	papers := make([]*paper, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			if ctx.Err() == nil {
				papers[i] = offline.markPaper(ctx, class, name, set)
			}
			return context.Cause(ctx)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	g := &Grades{}
	for _, c := range set {
		g.Challenges, g.Possible = append(g.Challenges, c.Heading), g.Possible+c.Points
	}
	reader := &reading{referee: ref, progress: progress, verdicts: map[fingerprint]Attempt{}}
	for _, p := range papers {
		if ref.CanRead() {
			reader.read(ctx, p)
		}
		if g.Broken == nil {
			g.Broken = p.broken
		}
		g.Students = append(g.Students, p.student())
	}
	if len(reader.verdicts) > 0 {
		g.Model = ref.Model.Name
	}
	g.noteEqualAnswers(set)
	g.noteClass(class)
	return g, context.Cause(ctx)
}

func (g *Grades) noteClass(class *Class) {
	if len(class.others) > 0 {
		g.Notes = append(g.Notes, fmt.Sprintf("Not taken for a student's work: %s.", some(class.others, len(class.others))))
	}
	several := func(m Mark) bool { return len(m.Attempts) > 1 }
	if only := g.Students[0]; len(g.Students) == 1 && slices.ContainsFunc(only.Marks, several) {
		g.Notes = append(g.Notes, fmt.Sprintf("%s is the only student. If it holds the whole class, grade that folder instead.", only.Name))
	}
}

// A reading gives persuade answers to the model, one at a time. Equal texts are read once, so they get equal marks.
type reading struct {
	referee  Referee
	progress func(student string, id ID)
	verdicts map[fingerprint]Attempt
	gone     error // the model's server is not asked again
}

func (r *reading) read(ctx context.Context, p *paper) {
	for i, c := range p.set {
		for k := range p.attempts[i] {
			a := &p.attempts[i][k]
			if a.waiting == nil || ctx.Err() != nil {
				continue
			}
			text := fingerprintOf(c.ID, a.waiting.Text)
			if _, known := r.verdicts[text]; !known {
				r.verdicts[text] = r.ask(ctx, p, c, a.waiting)
			}
			a.Status, a.Why = r.verdicts[text].Status, r.verdicts[text].Why
		}
	}
}

func (r *reading) ask(ctx context.Context, p *paper, c *Challenge, h *HandIn) Attempt {
	if r.gone != nil {
		return p.verdict(Ruling{}, r.gone)
	}
	r.progress(p.name, c.ID)
	o, err := r.referee.Check(ctx, c, h)
	if err == nil && o.Runs[0].Verdict == eval.Unscored {
		err = cmp.Or(o.Runs[0].Err, errors.New(o.Runs[0].Error))
	}
	if errors.Is(err, model.ErrUnavailable) {
		r.gone = err
	}
	return p.verdict(o, err)
}
