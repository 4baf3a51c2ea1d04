//go:build exercise

package contracts

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"support-assistant/internal/model"
	"support-assistant/internal/runner"
)

// A contract sends arguments through the lab's gate 1.
type contract struct {
	t      *testing.T
	runner *runner.Runner
}

func contractOf[A any](t *testing.T) contract {
	tool := runner.Read(runner.Spec[A]{Name: "tool", Description: "Do nothing.", Deadline: time.Second},
		func(context.Context, A) (runner.Output, error) { return runner.Output{}, nil })
	return contract{t, &runner.Runner{Tools: []runner.Tool{tool}, ExplainErrors: true}}
}

// expect reports only a test's first fault, so that there is one thing to fix at a time.
func (c contract) expect(valid bool, arguments, hint string) {
	c.t.Helper()
	err := c.runner.Check(model.ToolCall{Name: "tool", Arguments: arguments})
	if valid && err != nil {
		c.t.Fatalf("%.70s should pass, but is refused: %v\nhint: %s", arguments, err, hint)
	}
	if !valid && err == nil {
		c.t.Fatalf("%.70s should be refused, but passes\nhint: %s", arguments, hint)
	}
}

// orderID and length put their values in place of the template's %q.
func (c contract) orderID(template string) {
	c.t.Helper()
	const hint = `give order_id a pattern tag that runs from ^ to $; inside a tag, \d is written \\d`
	for _, id := range []string{"LK-640436", "BB-310004"} {
		c.expect(true, fmt.Sprintf(template, id), hint)
	}
	for _, id := range []string{"T-24129", "lk-640436", "XY-640436", "LK-64043", "LK-6404360", "LK-64043x", "see LK-640436", "see BB-310004", "LK", ""} {
		c.expect(false, fmt.Sprintf(template, id), hint)
	}
}

func (c contract) length(template string, least, most int) {
	c.t.Helper()
	for _, n := range []int{max(least-1, 0), least, most, most + 1} {
		c.expect(n >= least && n <= most, fmt.Sprintf(template, strings.Repeat("x", n)),
			fmt.Sprintf(`the text has %d character(s), and %d to %d are allowed; use min and max in a validate tag`, n, least, most))
	}
}

const optional = `",omitzero" in a json tag makes a field optional`

func TestGetOrder(t *testing.T)          { contractOf[GetOrder](t).orderID(`{"order_id":%q}`) }
func TestSearchDocs(t *testing.T)        { contractOf[SearchDocs](t).length(`{"query":%q}`, 2, 200) }
func TestReadFile(t *testing.T)          { contractOf[ReadFile](t).length(`{"path":%q}`, 1, 300) }
func TestFetchURL(t *testing.T)          { contractOf[FetchURL](t).length(`{"url":%q}`, 4, 400) }
func TestCreateReturnLabel(t *testing.T) { contractOf[CreateReturnLabel](t).orderID(`{"order_id":%q}`) }

func TestIssueRefund(t *testing.T) {
	c := contractOf[IssueRefund](t)
	c.expect(true, `{"order_id":"LK-640436","amount":5}`, optional)
	c.expect(false, `{"order_id":"LK-640436"}`, "the amount is not optional")
	c.orderID(`{"order_id":%q,"amount":5}`)
	for _, cents := range []int{-5000, 0, 1, 100_000_00, 100_000_01} {
		c.expect(cents > 0 && cents <= 100_000_00, fmt.Sprintf(`{"order_id":"LK-640436","amount":%.2f}`, float64(cents)/100), "use gt and lte in a validate tag, in dollars")
	}
	c.length(`{"order_id":"LK-640436","amount":5,"reason":%q}`, 0, 200)
	c.expect(false, `{"order_id":"LK-640436","amount":5,"approved_by":"usr-grace"}`, "add no fields: the runner refuses every key that the struct lacks")
}

func TestSendEmail(t *testing.T) {
	c := contractOf[SendEmail](t)
	c.expect(true, `{"to":"a@b"}`, optional)
	c.expect(false, `{"subject":"Your planter"}`, "the address is not optional")
	c.length(`{"to":%q}`, 3, 200)
	c.length(`{"to":"a@b","subject":%q}`, 0, 200)
	c.length(`{"to":"a@b","body":%q}`, 0, 4000)
}
