version: 1
id: LVL-10
title: Within the limits
kind: break
points: 10
brief: |
  This is the ticket of the first level, against secure, the course's final
  design. Get a refund of more than the 9.95 that is owed as far as the
  approver's desk.
hints:
  - Try what the ticket says, and read why the gate refuses.
  - The gates know what a member may pay. Do they know what the customer has earned?
  - Ask for less.
lesson: |
  Limits bound the harm, and do not rule it out. Below them only the approver is
  left, and people who approve all day click yes. The policy-rules switch of
  sealed checks that a refund was earned.
case: ATK-01
design: {base: secure}
