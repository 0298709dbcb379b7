# The same pages some releases later, to show what `check` finds.
- url: https://example.org/tinbarrow/manual
  file: manual.md
  date: 2026-11-30
  version: "2.1.58"
- url: https://example.org/tinbarrow/CHANGELOG.md
  file: CHANGELOG.md
  date: 2026-11-30
