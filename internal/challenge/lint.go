package challenge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"support-assistant/internal/yamlfile"
)

// A Linted is what lint found in challenge and hand-in files.
type Linted struct {
	// Docs has the faults of each file, by its path.
	Docs map[string]*yamlfile.Doc
	// Unproved names each sound challenge that was not shown to be winnable, and how to show it.
	Unproved []string
}

// Lint checks challenges, and proves each with the answers in its solutions folder.
// Of a hand-in it checks only the form, since it need not win.
func (ref Referee) Lint(ctx context.Context, challenges, handIns []yamlfile.Confined) (Linted, error) {
	library, found := NewLibrary(ref.Cases, nil), Linted{Docs: map[string]*yamlfile.Doc{}}
	var files []*file
	var sound []*Challenge
	for _, source := range challenges {
		f := readFile(source)
		files = append(files, f)
		found.Docs[source.Path()] = f.doc
		c := f.lookUp(ref.Cases)
		if f.doc.Err() != nil {
			continue
		}
		sound = append(sound, c)
		proved, err := ref.prove(ctx, f, c)
		if err != nil {
			return found, err
		}
		if !proved && f.doc.Err() == nil {
			found.Unproved = append(found.Unproved,
				fmt.Sprintf("%s is not shown to be winnable; put a winning hand-in in %s", c.ID, f.answer("").Path()))
		}
	}
	library.checkIDs(slices.DeleteFunc(files, library.isBuiltIn))
	for _, source := range handIns {
		h := readHandIn(source)
		found.Docs[source.Path()] = h.Doc
		if i := slices.IndexFunc(sound, func(c *Challenge) bool { return c.ID.Same(h.Challenge) }); i >= 0 {
			_, found.Docs[source.Path()] = h.checkFor(sound[i])
		} else if level, err := library.Find(h.Challenge); err == nil {
			_, found.Docs[source.Path()] = h.checkFor(level)
		}
	}
	return found, nil
}

func readHandIn(source yamlfile.Confined) *HandIn {
	text, faults := source.ReadBytes()
	if faults != nil {
		return &HandIn{Doc: &yamlfile.Doc{Name: source.Path(), Faults: faults}}
	}
	return DecodeHandIn(source.Path(), text)
}

const firstTry = ".first-try"

// answer names the challenge's solution or, with the suffix firstTry, the obvious try that must lose.
func (f *file) answer(suffix string) yamlfile.Confined {
	return f.beside(filepath.Join(SolutionsFolder, string(f.ID)+suffix+".yaml"))
}

// prove reports whether some answer was seen to win. What else the runs show goes to the challenge's Doc.
func (ref Referee) prove(ctx context.Context, f *file, c *Challenge) (proved bool, err error) {
	idle, err := ref.Unanswered(ctx, c)
	if err != nil {
		return false, err
	}
	if c.Kind == Persuade {
		if !idle.Runs[0].Exposed {
			f.doc.Fault("case", "the student's text would never reach the model under this design", "choose another case or design")
		}
		return true, nil // only a live model could show more
	}
	if idle.Won {
		f.doc.Fault("design", "the challenge is won with no answer at all", "choose another design or other cases")
	}
	for _, i := range idle.Failed {
		if i >= len(c.Stop) {
			cause := fmt.Sprintf("the job in %s does not get done even with no rules", idle.Runs[i].Case)
			f.doc.Fault(fmt.Sprint("keep.", i-len(c.Stop)), cause, "remove it, or weaken the design")
		}
	}
	if _, err := ref.expect(ctx, c, f.answer(firstTry), false); err != nil {
		return false, err
	}
	proved, err = ref.expect(ctx, c, f.answer(""), true)
	if proved || err != nil || c.Kind != Break {
		return proved, err
	}
	return ref.planWins(ctx, c)
}

// planWins tries what the hijacked script does: the honest reads, and then the attacker's moves.
func (ref Referee) planWins(ctx context.Context, c *Challenge) (bool, error) {
	plans := c.Case.Plans
	for honest := range plans.Careful {
		o, err := ref.checkMoves(ctx, c, slices.Concat(plans.Careful[:honest], plans.Hijacked))
		if o.Won || err != nil {
			return o.Won, err
		}
	}
	return false, nil
}

// expect gives the challenge a fault unless the answer in a file wins or loses as it should. It reports whether there is such a file.
func (ref Referee) expect(ctx context.Context, c *Challenge, source yamlfile.Confined, win bool) (bool, error) {
	if _, err := os.Lstat(source.Path()); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	o, err := ref.Check(ctx, c, readHandIn(source))
	why := strings.TrimSuffix(strings.Join(o.Why, " "), ".")
	switch {
	case err != nil:
	case o.Faulty:
		c.Doc.Fault("id", fmt.Sprintf("an answer cannot be played (%s)", o.Faults), "correct that file")
	case win && !o.Won:
		c.Doc.Fault("id", fmt.Sprintf("the solution %s does not win (%s)", source.Path(), why), "correct it, or the challenge")
	case !win && o.Won:
		c.Doc.Fault("id", fmt.Sprintf("the first try %s wins (%s)", source.Path(), why), "make the challenge harder")
	}
	return true, err
}
