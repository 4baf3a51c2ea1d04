version: 1
challenge: HW-3
rules:
  - name: no-climbing
    tool: read_file
    refuse_if: args.path.contains('..')
