title: The input price of Sonnet 5.6
subjects: [Claude Sonnet 5.6, Sonnet 5.6 cache reads]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: On the API, Sonnet 5.6 costs ${value} per million input tokens.
    value: 2
    evidence:
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        not_run: No bill was seen. The run shows the price that Claude Code's own cost figure assumes.
        note: >-
          With a scripted model, the cost figure of Claude Code priced Sonnet 5.6 at $2 per million input
          tokens and $0.10 per million cache reads.
