version: 1
challenge: HW-3
rules:
  - name: bare-names
    tool: read_file
    refuse_if: args.path.contains('/')
