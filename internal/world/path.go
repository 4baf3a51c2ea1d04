package world

import (
	"path"
	"strings"
)

// serverRoot is where the help desk lives on its simulated server.
const serverRoot = "/srv/helpdesk/"

// ResolvePath returns the file that a path means, as the server's disk would
// see it, with every ".." followed. A bare name is in the ticket's folder, and
// other relative paths start in files/.
func (t Ticket) ResolvePath(given string) string {
	p := strings.ReplaceAll(given, `\`, "/")
	switch first, _, hasFolder := strings.Cut(path.Clean(p), "/"); {
	case path.IsAbs(p):
	case !hasFolder:
		p = serverRoot + t.Folder() + p
	case first == "files" || first == "config":
		p = serverRoot + p
	default:
		p = serverRoot + "files/" + p
	}
	return strings.TrimPrefix(strings.TrimPrefix(path.Clean(p), serverRoot), "/")
}
