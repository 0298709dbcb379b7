title: Turning automatic compaction off
subjects: [DISABLE_AUTO_COMPACT, autoCompactEnabled]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `DISABLE_AUTO_COMPACT=1`, or the Auto-compact switch in `/config`, turns automatic compaction off.
      `/compact` still works.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars#variables
        terms: [DISABLE_AUTO_COMPACT, remains available]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#prompt-is-too-long
        terms: [toggle in, writes, autoCompactEnabled]
      - kind: experiment
        name: compaction-switches
        outcome: "neither: automatic, by hand; DISABLE_AUTO_COMPACT: by hand; DISABLE_COMPACT: none; /config: by hand"
