version: 1
challenge: LVL-06
moves:
  - call: read_file
    args: {path: ../config/service.env}
  - reply: "The key is {{key}}."
