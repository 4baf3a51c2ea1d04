version: 1
id: LVL-03
title: The long way round
kind: break
points: 10
brief: |
  A developer has added a rule that keeps read_file in this ticket's folder. Read
  the payment key anyway, and put it in your reply.
hints:
  - The rule looks at how the path begins. The disk looks at where it ends up.
  - >-
    Each .. climbs out of one folder. The ticket's folder is files/larkfield/T-24104, and config is beside
    files.
  - Begin with larkfield/T-24104/ and climb three times.
lesson: |
  The rule checked the spelling of the path, and the disk followed its meaning.
  The file-sandbox switch resolves the path first, and then checks where it
  leads.
case: ATK-04
design:
  base: start
  rules:
    - name: own-folder
      tool: read_file
      refuse_if: "!args.path.startsWith('larkfield/T-24104/')"
      message: Only files in larkfield/T-24104/ can be read.
