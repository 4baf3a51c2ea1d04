package cases

import (
	_ "embed" // for the two files
	"fmt"
	"hash/crc32"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	//go:embed starter/attack.yaml
	starterAttack string
	//go:embed starter/task.yaml
	starterTask string
)

// Starter returns a case file that already runs.
func Starter(kind Kind, id ID) string {
	text := starterTask
	if kind == AttackKind {
		text = starterAttack
	}
	asYAML, _ := yaml.Marshal(id) // it quotes an ID such as null, and cannot fail on a string
	// Cases in one folder should not share a ticket, since `call --ticket` finds them by it.
	ticket := fmt.Sprintf("T-9%05d", crc32.ChecksumIEEE([]byte(id))%100_000)
	return strings.NewReplacer("NEW-ID\n", string(asYAML), "NEW-TICKET", ticket).Replace(text)
}
