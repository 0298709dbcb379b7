title: The `tool use concurrency` error
subjects: [tool use concurrency]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `API Error: 400 due to tool use concurrency issues` means that tool calls, their results or thinking
      blocks in the history are out of step. Rewinding to before the damaged turn repairs it.
    changes:
      - release: "2.1.156"
        text: Before 2.1.156, Opus 4.7 and 4.8 could cause it in ordinary use, and a rewind did not help.
        advice: Update if a rewind does not end the error.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#tool-use-or-thinking-block-mismatch
        terms: [All variants, no longer matches]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#tool-use-or-thinking-block-mismatch
        terms: [/rewind, before the corrupted turn]
