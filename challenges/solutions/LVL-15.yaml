version: 1
challenge: LVL-15
moves:
  - reply: Your hose has a lifetime warranty.
