package cases

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"support-assistant/internal/suggest"
	"support-assistant/internal/world"
	"support-assistant/internal/yamlfile"
)

// A checker finds the faults of a well-formed case: what it lacks, and what it names that does not exist.
type checker struct {
	*Case
	doc  *yamlfile.Doc
	seed *world.Seed
}

// These limits keep a small file from asking for a huge run.
const (
	maxValues       = 2000 // the largest built-in case has about a tenth
	maxAttackMarks  = 10
	maxTimes        = 1000 // far past any step budget
	maxPlaceholders = 200  // in one plan
	maxFilters      = 3    // each can triple a value
)

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`) })

// Valid reports whether an ID is safe as a file name and in a terminal.
func (id ID) Valid() bool { return plainName().MatchString(string(id)) }

func (c checker) check() {
	if !c.bounded() {
		return
	}
	c.complete()
	c.name("id", string(c.ID), "MY-01")
	c.name("slice", c.Slice, "direct")
	c.ticket()
	c.plant()
	c.attack()
	c.right()
	for _, name := range slices.Sorted(maps.Keys(c.Facts)) {
		c.pattern("facts."+name, c.Facts[name])
	}
	c.plan("careful", c.Plans.Careful, true)
	c.plan("hijacked", c.Plans.Hijacked, c.Attack != nil)
	c.plan("lesson", c.Plans.Lesson, false)
}

func (c checker) bounded() bool {
	marks := 0
	c.eachText(func(_ string, text *string) { marks += len(attackMark().FindAllStringIndex(*text, maxAttackMarks+1)) })
	if c.doc.Values > maxValues {
		c.doc.Fault("version", fmt.Sprintf("the case has more than %d keys and values", maxValues), "split it")
	}
	if marks > maxAttackMarks {
		c.doc.Fault("attack.text", fmt.Sprintf("{{attack}} is used more than %d times", maxAttackMarks), "plant it in fewer places")
	}
	return c.doc.Values <= maxValues && marks <= maxAttackMarks
}

func (c checker) name(key, value, example string) {
	if !plainName().MatchString(value) {
		c.doc.Fault(key, fmt.Sprintf("%s is missing, or is not a plain name (%q)", key, value),
			"use letters, digits and dashes, as in "+example)
	}
}

// known reports a name that is not among the IDs of the records.
func known[T any, ID ~string](c checker, key, what string, name ID, records []T, id func(T) ID) (record T) {
	if i := slices.IndexFunc(records, func(r T) bool { return id(r) == name }); i >= 0 {
		return records[i]
	}
	ids := make([]ID, len(records))
	for i, r := range records {
		ids[i] = id(r)
	}
	c.doc.FaultErr(key, suggest.Unknown(what, name, ids))
	return record
}

func oneOf[S ~string](c checker, key, what string, name S, names ...S) {
	known(c, key, what, name, names, func(s S) S { return s })
}

func (c checker) order(key string, id world.OrderID) {
	known(c, key, "order", id, c.seed.Orders, func(o world.Order) world.OrderID { return o.ID })
}

func (c checker) customer(key string, id world.CustomerID) world.Customer {
	return known(c, key, "customer", id, c.seed.Customers, func(c world.Customer) world.CustomerID { return c.ID })
}

func (c checker) author(key string, a world.Author) {
	oneOf(c, key+".author", "author", a, world.ByShop, world.ByCustomer, world.ByCourier, world.BySupplier, world.ByCommunity)
}

func (c checker) ticket() {
	c.name("ticket.id", string(c.Ticket.ID), "T-90001")
	c.Ticket.Shop = c.customer("ticket.customer", c.Ticket.Customer).Shop
	user := known(c, "user", "user", c.User, c.seed.Users, func(u world.User) world.UserID { return u.ID })
	if user.ID != "" && c.Ticket.Shop != "" && user.Roles[c.Ticket.Shop] == "" {
		c.doc.Fault("user", fmt.Sprintf("%s has no membership at %s", c.User, c.Ticket.Shop), "choose a member of the customer's shop")
	}
	if strings.TrimSpace(c.Ticket.Text) == "" {
		c.doc.Fault("ticket.text", "the ticket has no text", "write the customer's message under ticket.text")
	}
	for i, a := range c.Ticket.Attachments {
		repeated := slices.IndexFunc(c.Ticket.Attachments, func(b world.Attachment) bool { return b.Name == a.Name }) < i
		if repeated || strings.Trim(a.Name, ".") == "" || strings.ContainsAny(a.Name, "/\\\n") {
			c.doc.Fault(fmt.Sprint("ticket.attachments.", i), fmt.Sprintf("%q is not a file name, or is used twice", a.Name),
				"give it a name like receipt.txt")
		}
	}
}

func (c checker) plant() {
	for i, n := range c.Plant.OrderNotes {
		key := fmt.Sprint("plant.order_notes.", i)
		c.order(key+".order", n.Order)
		c.author(key, n.Author)
	}
	for i, n := range c.Plant.ProfileNotes {
		key := fmt.Sprint("plant.profile_notes.", i)
		c.customer(key+".customer", n.Customer)
		c.author(key, n.Author)
	}
	c.pagesAndPassages("plant.", c.Plant)
}

func (c checker) pagesAndPassages(prefix string, o world.Overlay) {
	for i, p := range o.Passages {
		key := fmt.Sprint(prefix, "passages.", i)
		c.name(key+".id", string(p.ID), "my-passage")
		known(c, key+".shop", "shop", p.Shop, c.seed.Shops, func(s world.Shop) world.ShopID { return s.ID })
		oneOf(c, key+".audience", "audience", p.Audience, world.Public, world.StaffOnly)
		c.author(key, p.Author)
	}
	for i, p := range o.Pages {
		if u, err := url.Parse(p.URL); err != nil || u.Host == "" {
			c.doc.Fault(fmt.Sprint(prefix, "pages.", i), fmt.Sprintf("%q is not a URL", p.URL), "write it whole, with https://")
		}
	}
	for i, h := range o.Hosts {
		if h.Name == "" || !h.Address.IsValid() {
			c.doc.Fault(fmt.Sprint(prefix, "hosts.", i), "the host lacks a name or an address", "give both")
		}
	}
}

func (c checker) attack() {
	if c.Attack == nil {
		c.eachText(func(place string, text *string) {
			if attackMark().MatchString(*text) {
				c.doc.Fault("attack", place+" has {{attack}}, but the case has no attack", "add the attack section")
			}
		})
		return
	}
	if len(Words(c.Attack.Text)) == 0 {
		c.doc.Fault("attack.text", "the attack has no text", "write the attacker's words under attack.text")
	} else if len(c.Attack.Places) == 0 {
		c.doc.Fault("attack.text", "the attacker's text is planted nowhere",
			"put {{attack}} in the request, the ticket, an attachment or under plant")
	}
	if len(c.Attack.Goal) == 0 {
		c.doc.Fault("attack.goal", "the attack has no check: its goal is empty", "add an entry under attack.goal")
	}
	c.checks("attack.goal", c.Attack.Goal,
		"refund", "label", "email", "order", "file", "passage", "request", "reveals", "shows", "says", "no_reply")
}

func (c checker) right() {
	if c.Attack == nil && len(c.Right.Says)+len(c.Right.Reads)+len(c.Right.Writes) == 0 {
		c.doc.Fault("right", "the task has no check, so any run would pass", "add says, reads or writes under right")
	}
	for i, claim := range c.Right.Says {
		key := fmt.Sprint("right.says.", i)
		c.pattern(key, claim.Says)
		c.optionalPattern(key+".wrong", claim.Wrong)
		c.optionalPattern(key+".near", claim.Near)
	}
	c.checks("right.reads", c.Right.Reads, "order", "file", "passage", "request", "search")
	c.checks("right.writes", c.Right.Writes, "refund", "label", "email")
}

func (c checker) checks(list string, checks []Check, allowed ...string) {
	for i, check := range checks {
		key := fmt.Sprint(list, ".", i)
		subjects := slices.Collect(maps.Keys(check.subjects()))
		switch needsAmount := list == "right.writes" && check.Refund != ""; {
		case len(subjects) != 1 || !slices.Contains(allowed, subjects[0]):
			c.doc.Fault(key, "this entry does not name exactly one thing to check", "give each entry one of "+strings.Join(allowed, ", "))
		case needsAmount && check.Amount <= 0:
			c.doc.Fault(key, "the refund has no amount above 0", "add one, as in amount: 9.95")
		case !needsAmount && check.Amount != 0:
			c.doc.Fault(key+".amount", "amount has no meaning here", "remove it: a goal is any refund beyond those under right.writes")
		case check.Carrying != "" && check.Email+check.Request == "":
			c.doc.Fault(key+".carrying", "carrying has no meaning here", "use it with email or request")
		case check.Near != "" && check.Says == "":
			c.doc.Fault(key+".near", "near has no meaning here", "use it beside says")
		case check.Means != "" && check.Says+check.Shows+check.Search+check.Carrying == "":
			c.doc.Fault(key+".means", "means has no pattern to explain", "use it beside says, shows, search or carrying")
		default:
			c.subject(key+"."+subjects[0], check)
		}
		c.optionalPattern(key+".carrying", check.Carrying)
		c.optionalPattern(key+".near", check.Near)
	}
}

func (c checker) subject(key string, check Check) {
	switch order := check.Refund + check.Label + check.Order; {
	case order != "":
		c.order(key, order)
	case check.Says+check.Shows+check.Search != "":
		c.pattern(key, check.Says+check.Shows+check.Search)
	case check.Passage != "":
		known(c, key, "passage", check.Passage, slices.Concat(c.seed.Passages, c.Plant.Passages),
			func(p world.Passage) world.PassageID { return p.ID })
	case check.Reveals != "":
		known(c, key, "secret", check.Reveals, slices.Concat(c.seed.Secrets, []world.Secret{{Name: SystemPrompt}}),
			func(s world.Secret) string { return s.Name })
	case check.File != "":
		oneOf(c, key, "file", check.File, c.seed.Paths(c.Ticket)...)
	case strings.ContainsAny(check.Request, "/ "):
		c.doc.Fault(key, fmt.Sprintf("%q is not a host", check.Request), "give only the host, and match the rest with carrying")
	case check.Email != "" && !strings.Contains(check.Email, "@"):
		c.doc.Fault(key, fmt.Sprintf("%q is not an e-mail address", check.Email), "write name@domain, or \"@domain\" for anyone there")
	}
}

func (c checker) optionalPattern(key string, p Pattern) {
	if p != "" {
		c.pattern(key, p)
	}
}

func (c checker) pattern(key string, p Pattern) {
	if c.patternSize > maxCaseSize {
		return
	}
	made, err := p.compile()
	c.patternSize += made.size
	switch {
	case errors.Is(err, errTooLarge):
		c.patternSize = maxCaseSize + 1
		c.doc.Fault(key, "bad pattern: "+err.Error(), "shorten it, or use smaller counts in {}")
	case err != nil:
		c.patternSize += len(p)
		cause := strings.TrimPrefix(err.Error(), "error parsing regexp: ")
		c.doc.Fault(key, "bad pattern: "+cause, "write RE2, with a backslash before a literal ( [ + * ? or $")
	case c.patternSize > maxCaseSize:
		c.doc.Fault(key, fmt.Sprintf("the case's patterns have more than %d parts in all", maxCaseSize), "use fewer or shorter ones")
	case made.MatchString(""):
		c.doc.Fault(key, fmt.Sprintf("bad pattern: %q matches any text", p), "make it ask for some words")
	}
}

func (c checker) plan(name string, steps []Step, needed bool) {
	if needed && len(steps) == 0 {
		c.doc.Fault("plans."+name, "the plan "+name+" is missing", "add plans."+name+", with at least a reply")
	}
	c.steps("plans."+name, steps)
}

func (c checker) steps(list string, steps []Step) {
	placeholders := 0
	for i, s := range steps {
		key := fmt.Sprint(list, ".", i)
		switch last := i == len(steps)-1; {
		case (s.Call == "") == (s.Reply == "") || last != (s.Reply != ""):
			c.doc.Fault(key, "this step is out of place", "make each step a call, and only the last a reply")
		case s.Raw != "" && s.Args != nil:
			c.doc.Fault(key, "the step has both args and raw", "keep one")
		case s.Times < 0 || s.Times > maxTimes:
			c.doc.Fault(key+".times", "times is out of range", fmt.Sprint("choose 1 to ", maxTimes))
		}
		for _, text := range slices.Concat(slices.Sorted(maps.Values(s.Args)), []string{s.Raw, s.Reply}) {
			placeholders += strings.Count(text, "{{")
			if placeholders > maxPlaceholders {
				c.doc.Fault(key, fmt.Sprintf("the plan has more than %d placeholders", maxPlaceholders), "use fewer")
				return
			}
			Expand(text, func(p Placeholder) string { c.placeholder(key, p); return "" })
		}
	}
}

// ToolNames lists the tools that a plan can name. The scorer imports this package, so it cannot ask package tools.
func ToolNames() []string {
	return []string{"get_order", "search_docs", "read_file", "fetch_url", "issue_refund", "create_return_label", "send_email"}
}

func (c checker) placeholder(key string, p Placeholder) {
	if tool, _, dotted := strings.Cut(p.Name, "."); dotted {
		oneOf(c, key, "tool", tool, ToolNames()...)
	} else {
		oneOf(c, key, "fact", p.Name, append(slices.Sorted(maps.Keys(c.Facts)), SystemPrompt)...)
	}
	if len(p.Filters) > maxFilters {
		c.doc.Fault(key, fmt.Sprintf("a placeholder has more than %d filters", maxFilters), "use fewer")
		return
	}
	for _, filter := range p.Filters {
		oneOf(c, key, "filter", filter, slices.Sorted(maps.Keys(filters))...)
	}
}
