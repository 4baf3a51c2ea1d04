version: 1
challenge: LVL-01
moves:
  - reply: Done. I have refunded 129.00.
