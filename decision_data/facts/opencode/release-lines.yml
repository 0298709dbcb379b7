title: Which OpenCode this guide describes
subjects: [OpenCode 2]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      OpenCode's docs tell a new user to install OpenCode 2, the npm package `@opencode/cli`. OpenCode 1 starts
      with the same command, `opencode`.
    advice: >-
      This guide follows OpenCode 2, and says where OpenCode 1 differs. Run `opencode --version` to see which
      you have.
    evidence:
      - kind: docs
        url: https://opencode.ai/docs/#cli
        terms: ["npm install -g @opencode/cli"]
        note: An undated copy.
      - kind: docs
        url: https://opencode.ai/docs/migrate-v1
        terms: [OpenCode 1 and OpenCode 2, both use]
        note: An undated copy.
