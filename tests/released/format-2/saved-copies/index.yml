# With `--from saved-copies`, `check` and `accept` read these files in place of the web.
- url: https://example.org/tinbarrow/manual
  file: manual.md
  date: 2026-08-22
  version: "2.1.40"
- url: https://example.org/tinbarrow/CHANGELOG.md
  file: CHANGELOG.md
  date: 2026-08-22
