title: Messages typed during `/compact`
subjects: [typed during /compact, sent during /compact, sent during compaction]
statements:
  - seen: "2.1.347"
    recorded: 2027-01-02
    text: Each message typed during `/compact` was sent as a turn of its own.
    evidence:
      - kind: changelog
        release: "2.1.348"
        terms: [messages typed during, separate turns]
  - since: "2.1.348"
    recorded: 2027-01-02
    text: Messages typed while `/compact` runs are sent together, as one turn.
    advice: If two messages need separate turns, wait for the compaction to end.
    evidence:
      - kind: changelog
        release: "2.1.348"
        terms: [messages typed during, separate turns]
