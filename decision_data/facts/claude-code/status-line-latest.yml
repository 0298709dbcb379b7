title: Which tokens the status line counts
subjects: [total_input_tokens]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      The status line's `total_input_tokens` is what the context held at the latest reply, not a total for
      the session. It is 0 before the first reply.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/statusline#context-window-fields
        terms: ["Combined totals", "tokens currently in the context window", "before the first API response"]
      - kind: experiment
        name: status-line-size
        outcome: "0, 54000, 87000"
