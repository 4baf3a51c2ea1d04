version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      exclude-functions: ["(*os.File).Close", "(*database/sql.Rows).Close", "(*support-assistant/internal/world.World).Close"]
  exclusions:
    rules:
      # Errors here are whole sentences for a person, with the cause and the fix.
      - {linters: [revive], text: "error-strings"}
      - {linters: [staticcheck], text: "ST1005"}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
