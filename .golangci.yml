version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable: [bodyclose, errorlint, exhaustive, gocritic, lll, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    # Only the kinds of write: a new one must never fall into another's branch.
    exhaustive:
      ignore-types: '\.(?:[^W].*|WriteState)$'
    lll:
      line-length: 140
    errcheck:
      exclude-functions: ["(*os.File).Close", "(*os.Root).Close", "(io.Closer).Close", "(*database/sql.Rows).Close", "(*support-assistant/internal/world.World).Close"]
  exclusions:
    rules:
      # A table's row reads best on one line.
      - {linters: [lll], path: _test\.go}
      # A prompt is written as the model gets it.
      - {linters: [lll], path: designs/prompts\.go}
      # Errors here are whole sentences for a person, with the cause and the fix.
      - {linters: [revive], text: "error-strings"}
      - {linters: [staticcheck], text: "ST1005"}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
