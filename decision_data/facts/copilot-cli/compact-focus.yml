title: Telling compaction what to keep
subjects: [focus instructions]
statements:
  - since: "1.0.52"
    recorded: 2027-01-02
    text: Text after `/compact` goes into the request for the summary.
    advice: Name the goal, the decisions and the next step after the command.
    evidence:
      - kind: experiment
        name: compact-focus
        outcome: used
      - kind: changelog
        release: "1.0.52"
        terms: [/compact, focus instructions]
