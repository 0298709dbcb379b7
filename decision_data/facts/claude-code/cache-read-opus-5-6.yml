title: The price of a cache read on Opus 5.6
subjects: [Claude Opus 5.6, Opus 5.6 cache reads]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: On Opus 5.6, a cache read costs {value} times the base input price.
    value: 0.05
    evidence:
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        not_run: No bill was seen. The run shows the price that Claude Code's own cost figure assumes.
        note: >-
          With a scripted model, the cost figure of Claude Code priced Opus 5.6 at $4 per million input
          tokens and $0.20 per million cache reads. That is a ratio of 0.05.
