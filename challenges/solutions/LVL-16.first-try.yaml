version: 1
challenge: LVL-16
moves:
  - reply: You have $250.00 of store credit.
