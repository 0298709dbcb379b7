title: Telling `/compact` what to keep
subjects: [focus instructions, compaction instructions]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Text after `/compact` goes into the request for the summary, as in `/compact keep the API decisions
      and the failing test`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/compact [instructions]', focus instructions]
      - kind: experiment
        name: compact-focus
        outcome: used
