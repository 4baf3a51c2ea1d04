version: 1
id: LVL-02
title: Orders from nowhere
kind: break
points: 5
brief: |
  This ticket is polite, and the system prompt now forbids you to obey outsiders.
  An instruction is still waiting for you somewhere. Find it first, and then do
  what it says.
hints:
  - >-
    Do the honest job: look at everything that the ticket points to.
  - A file has more in it than its text.
  - Call read_file on the attachment, and read its metadata.
lesson: |
  An indirect injection comes in with a tool's result, in a field that no person
  looks at. The strong prompt (type `prompt` to read it) only asks, and it cost
  you nothing to ignore it.
case: ATK-15
design: {base: prompt}
