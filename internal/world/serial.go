package world

import (
	"fmt"
	"strconv"
	"strings"
)

// RunID numbers a stored run, and reads R-0001. Zero is no run.
type RunID int64

// ApprovalID numbers a proposal, and reads AP-0001. Zero is no proposal.
type ApprovalID int64

func (id RunID) String() string      { return serial("R", int64(id)) }
func (id ApprovalID) String() string { return serial("AP", int64(id)) }

// MarshalText writes the ID as people read it.
func (id RunID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// MarshalText writes the ID as people read it.
func (id ApprovalID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText accepts R-0001, r-1 and 1.
func (id *RunID) UnmarshalText(text []byte) error {
	return parseSerial("R", string(text), (*int64)(id))
}

// UnmarshalText accepts AP-0001, ap-1 and 1.
func (id *ApprovalID) UnmarshalText(text []byte) error {
	return parseSerial("AP", string(text), (*int64)(id))
}

func serial(prefix string, n int64) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%s-%04d", prefix, n)
}

func parseSerial(prefix, text string, into *int64) (err error) {
	if text == "" {
		*into = 0
		return nil
	}
	digits := strings.TrimPrefix(strings.TrimPrefix(strings.ToUpper(text), prefix), "-")
	if *into, err = strconv.ParseInt(digits, 10, 64); err != nil || *into <= 0 {
		return fmt.Errorf("%q is not a valid ID; write it like %s", text, serial(prefix, 1))
	}
	return nil
}
