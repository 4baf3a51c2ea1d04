package cases

import (
	"fmt"

	"support-assistant/internal/yamlfile"
)

// maxPlanted bounds the copies of the attacker's text, all together.
const maxPlanted = 2 * yamlfile.MaxBytes

// smallOncePlanted measures the copies before they are made.
func (c *Case) smallOncePlanted() bool {
	if c.Attack == nil {
		return true
	}
	planted := 0
	c.eachText(func(_ string, text *string) {
		planted += len(c.Attack.Text) * len(attackMark().FindAllStringIndex(*text, -1))
	})
	if planted > maxPlanted {
		c.Doc.Fault("attack.text", fmt.Sprintf("the copies of {{attack}} come to more than %d KB", maxPlanted>>10), "shorten it, or use fewer")
	}
	return planted <= maxPlanted
}
