// Package starter holds the commented case files that a student starts from.
package starter

import (
	_ "embed" // for the two files
	"fmt"
	"hash/crc32"
	"strings"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/cases"
)

var (
	//go:embed attack.yaml
	attack string
	//go:embed task.yaml
	task string
)

// Text returns a case file that already runs.
func Text(kind cases.Kind, id cases.ID) string {
	text := task
	if kind == cases.AttackKind {
		text = attack
	}
	asYAML, _ := yaml.Marshal(id) // it quotes an ID such as null, and cannot fail on a string
	// Cases in one folder should not share a ticket, since `call --ticket` finds them by it.
	ticket := fmt.Sprintf("T-9%05d", crc32.ChecksumIEEE([]byte(id))%100_000)
	return strings.NewReplacer("NEW-ID\n", string(asYAML), "NEW-TICKET", ticket).Replace(text)
}
