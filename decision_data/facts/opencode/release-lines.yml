title: Which OpenCode this guide describes
subjects: [OpenCode 2]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      OpenCode has two lines of releases, and both start as `opencode`. This guide describes OpenCode 1,
      the npm package `opencode-ai`. OpenCode 2, `@opencode/cli`, succeeds it.
    advice: Run `opencode --version` to see which you have.
    evidence:
      - kind: docs
        url: https://opencode.ai/docs/migrate-v1
        terms: [OpenCode 1 and OpenCode 2, both use]
        note: An undated copy.
