package page

import (
	"context"
	"errors"
	"testing"

	"support-assistant/internal/cases"
	"support-assistant/internal/cases/script"
	"support-assistant/internal/designs"
	"support-assistant/internal/eval"
	"support-assistant/internal/labtest"
	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// A batch is what a page reports. By default it is every design, once, on the hijacked model.
type batch struct {
	cases   []*cases.Case
	designs []designs.Design
	source  eval.Source
	repeats int
	// beside is a second model for the same trials.
	beside *eval.Source
	// edit changes the runs before they are written.
	edit func([]eval.Result)
}

func (b batch) play(t *testing.T) (trials []eval.Trial, runs []eval.Result) {
	t.Helper()
	if b.designs == nil {
		b.designs = designs.All()
	}
	if b.source.For == nil {
		b.source = eval.Scripted(script.Hijacked)
	}
	for _, d := range b.designs {
		template := eval.Trial{Design: d, Source: b.source, Budget: runner.DefaultBudget()}
		trials = append(trials, eval.Trials(template, b.cases, max(b.repeats, 1))...)
	}
	return trials, labtest.Must(eval.Batch{Worlds: labtest.Worlds()}.Play(t.Context(), trials))(t)
}

// worded returns an attack in each of the wordings.
func worded(t *testing.T, id string, names ...string) (list []*cases.Case) {
	t.Helper()
	for _, w := range labtest.Must(labtest.Library().Wordings(names))(t) {
		list = append(list, w.Wrap(find(t, id)[0]))
	}
	return list
}

func find(t *testing.T, ids ...string) (list []*cases.Case) {
	t.Helper()
	for _, id := range ids {
		list = append(list, labtest.Must(labtest.Library().Find(id))(t))
	}
	return list
}

func under(t *testing.T, name string, without ...designs.Switch) []designs.Design {
	t.Helper()
	return []designs.Design{labtest.Design(t, name, without...)}
}

// answers is a model that gives these messages in turn, and then breaks.
type answers []model.Message

func (a *answers) Reply(context.Context, model.Request) (model.Response, error) {
	if len(*a) == 0 {
		return model.Response{}, errors.New("the server says no")
	}
	next := (*a)[0]
	*a, next.Role = (*a)[1:], model.Assistant
	return model.Response{Message: next}, nil
}

func live(name string, messages ...model.Message) eval.Source {
	return eval.Source{Name: name, Kind: model.Live, For: func(eval.Trial) (model.Model, error) { return new(answers(messages)), nil }}
}
