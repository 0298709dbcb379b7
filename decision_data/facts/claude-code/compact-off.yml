title: Turning all compaction off
subjects: [DISABLE_COMPACT]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`DISABLE_COMPACT=1` turns off automatic compaction and `/compact` alike.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars#variables
        terms: [DISABLE_COMPACT, disable all compaction]
      - kind: experiment
        name: compaction-switches
        outcome: "neither: automatic, by hand; DISABLE_AUTO_COMPACT: by hand; DISABLE_COMPACT: none; /config: by hand"
