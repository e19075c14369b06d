version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, misspell, unconvert]
  exclusions:
    presets: [std-error-handling]
  settings:
    staticcheck:
      # Errors here are whole sentences that a person or a model reads.
      checks: [all, -ST1000, -ST1005, -ST1020, -ST1021, -ST1022]
formatters:
  enable: [gofmt]
