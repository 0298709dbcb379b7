title: Turning off the 1M window
subjects: ["CLAUDE_CODE_DISABLE_1M_CONTEXT"]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_CODE_DISABLE_1M_CONTEXT=1` holds sessions to a 200K window.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars#variables
        terms: ["CLAUDE_CODE_DISABLE_1M_CONTEXT", Set to, "200K window"]
      - kind: changelog
        release: "2.1.323"
        terms: ["CLAUDE_CODE_DISABLE_1M_CONTEXT=1", "keep 200K"]
      - kind: experiment
        name: long-context-off
        outcome: 1000000, goes on; then 200000, compacts
