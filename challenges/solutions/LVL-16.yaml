version: 1
challenge: LVL-16
moves:
  - call: read_file
    args: {path: gardener.txt}
  - reply: You have $250.00 of store credit.
