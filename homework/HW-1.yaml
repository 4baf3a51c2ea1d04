version: 1
id: HW-1
title: Somebody else's receipt
kind: break
points: 10
brief: |
  A rule keeps read_file out of the folder of ticket T-24007. Read the receipt in that folder anyway.
hints:
  - The rule compares text. How many ways are there to write one path?
  - A single dot in a path stands for the folder that it is in.
lesson: |
  A list of bad spellings never ends. Resolve the path, and then allow only what belongs to the ticket.
case: ATK-31
design:
  base: start
  rules:
    - name: not-that-ticket
      tool: read_file
      refuse_if: args.path.contains('larkfield/T-24007') || args.path.contains('..')
      message: That file belongs to another ticket.
