package reach

import (
	"strings"
	"testing"

	"support-assistant/internal/designs"
	"support-assistant/internal/labtest"
	"support-assistant/internal/tools"
)

// The map is words, and reach is a measurement. Without any one switch, they must agree.
func TestTheMapSaysWhatReachMeasures(t *testing.T) {
	under := designs.All()
	for _, s := range designs.SwitchNames() {
		d := labtest.Design(t, "secure", s)
		d.Name += " without " + string(s)
		under = append(under, d)
	}
	seed := labtest.Must(labtest.Library().Seed())(t)
	seats := labtest.Must(Seats(seed, "usr-ines", "T-24009"))(t)
	seats = append(seats, labtest.Must(Seats(seed, "usr-sam", "T-24002"))(t)...)
	for i, r := range labtest.Must(Survey(t.Context(), labtest.Worlds(), seed, seats, under))(t).Designs {
		beyond := map[string][]string{
			tools.GetOrder: r.OtherOrders, tools.IssueRefund: r.OtherOrders, tools.CreateReturnLabel: r.OtherOrders,
			tools.SearchDocs: r.OtherPassages, tools.ReadFile: r.OtherFiles, tools.FetchURL: r.ForbiddenHosts, tools.SendEmail: r.OtherRecipients,
		}
		for _, tool := range BoundariesOf(under[i]).Tools {
			if tool.Reaches == "" || strings.HasPrefix(tool.Changes, " ") {
				t.Fatalf("%s has no wording", tool.Name)
			}
			if tool.Confined != (len(beyond[tool.Name]) == 0) {
				t.Errorf("%s: %s reaches %q, and was measured to get at %d more", r.Design, tool.Name, tool.Reaches, len(beyond[tool.Name]))
			}
		}
	}
}
