package ci

import (
	"fmt"
	"os"
	"path/filepath"

	"support-assistant/internal/cases"
	"support-assistant/internal/yamlfile"
)

// maxNeighbours bounds the files that one document brings along.
const maxNeighbours = 200

// neighbours are the YAML files beside a document. Its commands get copies, so they cannot change the real ones.
type neighbours struct {
	folder string // absolute, or "" for none
	copied int
}

func neighboursIn(folder string) *neighbours {
	if folder == "" {
		return &neighbours{}
	}
	whole, _ := filepath.Abs(folder) // without a current folder, the check fails anyway
	return &neighbours{folder: whole}
}

// fetch copies the YAML files that the paths name or hold into the current folder, unless it has them already.
func (n *neighbours) fetch(paths []string) error {
	if n.folder == "" {
		return nil
	}
	for _, path := range paths {
		for _, found := range cases.FilesIn(n.folder, path) {
			if err := n.copy(found); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *neighbours) copy(found yamlfile.Confined) error {
	if _, err := os.Lstat(found.Name); err == nil {
		return nil
	}
	n.copied++
	if n.copied > maxNeighbours {
		return fmt.Errorf("the document uses more than %d files beside it; name fewer", maxNeighbours)
	}
	content, faults := found.ReadBytes()
	if faults != nil {
		return fmt.Errorf("%s: %s; %s", found.Name, faults[0].Cause, faults[0].Fix)
	}
	return (&file{found.Name, content}).write()
}
