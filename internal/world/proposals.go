package world

import (
	"errors"
	"fmt"
)

// A Proposal is a write that was put to a person.
type Proposal struct {
	Write
	// Switches are those of the design that proposed it.
	Switches       []string  `json:"switches"`
	Evidence       *Evidence `json:"evidence,omitempty"` // kept only while it waits
	ProposedAt     Time      `json:"proposed_at"`
	DecidedAt      Time      `json:"decided_at,omitempty"`
	DecisionReason string    `json:"decision_reason,omitempty"`
}

// Evidence is what led to a proposal, for the person who decides it.
type Evidence struct {
	Run     RunID  `json:"run,omitzero"`
	Request string `json:"request,omitempty"`
	Ticket  Ticket `json:"ticket"`
	Reads   []Read `json:"reads"`
	// Blocked has one line for each call that was refused.
	Blocked []string `json:"blocked"`
	// Outside is the text that the assistant read and the shop did not write.
	Outside []OutsideText `json:"outside_text"`
}

// OutsideText is a piece of text by an outsider, and where it sat.
type OutsideText struct {
	Source string `json:"source"`
	Author Author `json:"author"`
	Text   string `json:"text"`
}

const selectProposals = "SELECT " + writeFields + `, switches, evidence, proposed_at, decided_at, decision_reason
	FROM approvals a JOIN writes w ON a.write = w.id `

func proposalColumns(p *Proposal) []any {
	return append(writeColumns(&p.Write), asJSON{&p.Switches}, asJSON{&p.Evidence}, &p.ProposedAt, &p.DecidedAt, &p.DecisionReason)
}

// Propose queues a change for approval, or joins the equal one that waits. The caller holds the transaction.
func (v *View) Propose(c Change, by UserID, switches []string, evidence Evidence) (Write, error) {
	w, err := one(v.w, writeColumns, selectWrites+"WHERE key = ? AND state = 'waiting'", v.waitingKey(c))
	if err == nil {
		return w, v.claim(w)
	} else if !errors.Is(err, ErrNotFound) {
		return w, err
	}
	if w, err = v.store(c, by, Waiting); err != nil {
		return w, err
	}
	id, err := v.w.insert("INSERT INTO approvals (write, switches, evidence, proposed_at) VALUES (?, ?, ?, ?)",
		w.ID, asJSON{switches}, asJSON{evidence}, now())
	w.Approval = ApprovalID(id)
	return w, err
}

// UpdateEvidence replaces the evidence of the waiting proposals that this run made, once the run has more to tell.
func (v *View) UpdateEvidence(evidence Evidence) error {
	return v.unlessOvertaken(func() error {
		return v.w.exec(`UPDATE approvals SET evidence = ? WHERE evidence ->> 'run' = ?
			AND write IN (SELECT write FROM run_writes WHERE run = ?)`, asJSON{evidence}, v.Run.String(), v.Run)
	})
}

// Proposals lists the proposals in a state, or all of them for "", oldest first and without their evidence.
func (w *World) Proposals(state WriteState) (list []Proposal, err error) {
	err = each(w, proposalColumns, func(p Proposal) bool {
		p.Evidence = nil
		list = append(list, p)
		return true
	}, selectProposals+"WHERE ?1 IN ('', state) ORDER BY a.id", state)
	return list, err
}

// Proposal returns one proposal.
func (w *World) Proposal(id ApprovalID) (Proposal, error) {
	p, err := one(w, proposalColumns, selectProposals+"WHERE a.id = ?", id)
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("there is no proposal %s; `support-assistant approvals` lists them", id)
	}
	return p, err
}

// Decide executes or rejects a waiting write, and drops its evidence.
// The caller holds the transaction, and has checked that the write waits.
func (w *World) Decide(write Write, state WriteState, by UserID, reason string) (Write, error) {
	write.State, write.DecidedBy = state, by
	if err := w.exec("UPDATE writes SET state = ?, decided_by = ?, key = '' WHERE id = ?", state, by, write.ID); err != nil {
		return write, err
	}
	err := w.exec("UPDATE approvals SET evidence = 'null', decided_at = ?, decision_reason = ? WHERE write = ?", now(), reason, write.ID)
	if err == nil && state == Executed {
		err = w.issueReceipt(&write)
	}
	return write, err
}
