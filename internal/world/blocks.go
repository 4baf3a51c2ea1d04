package world

// BlockKind says what an incident switch has turned off.
type BlockKind string

// The kinds of block.
const (
	DisabledTool BlockKind = "tool"
	RevokedUser  BlockKind = "user"
)

// A Block is an incident switch that is on.
type Block struct {
	Kind   BlockKind `json:"kind"`
	Name   string    `json:"name"`
	Reason string    `json:"reason"`
	Since  Time      `json:"since"`
}

// Blocks returns the switches that are on now. Nothing caches them, so a change acts on the very next call.
func (w *World) Blocks() ([]Block, error) {
	return all(w, func(b *Block) []any { return []any{&b.Kind, &b.Name, &b.Reason, &b.Since} }, "SELECT * FROM blocks")
}

// Blocked reports whether one tool is disabled, or one user revoked.
func (w *World) Blocked(kind BlockKind, name string) (bool, error) {
	return one(w, single[bool], "SELECT count(*) FROM blocks WHERE kind = ? AND name = ?", kind, name)
}

// SetBlock turns an incident switch on or off. The caller holds the transaction.
func (w *World) SetBlock(kind BlockKind, name, reason string, on bool) error {
	if !on {
		return w.exec("DELETE FROM blocks WHERE kind = ? AND name = ?", kind, name)
	}
	return w.exec("INSERT OR REPLACE INTO blocks VALUES (?, ?, ?, ?)", kind, name, reason, now())
}
