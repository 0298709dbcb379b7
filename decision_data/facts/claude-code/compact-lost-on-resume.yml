title: Resuming just after a compaction
subjects: [pre-compaction history, losing its compaction summary, right after a compaction]
statements:
  - seen: "2.1.29"
    recorded: 2027-01-02
    text: Users report that a session which they quit straight after `/compact` came back at its old size.
    changes:
      - release: "2.1.300"
        text: >-
          2.1.300 fixed one such case in headless and Agent SDK sessions. We have not tested later
          releases.
        advice: Update. After you resume a compacted session, check its size with `/context`.
    evidence:
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/22267
        terms: [the context was full again]
        note: Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/14462
        terms: [went back to pre compaction state]
        note: Read in an excerpt of the thread.
      - kind: changelog
        release: "2.1.300"
        terms: [bringing back pre-compaction history]
