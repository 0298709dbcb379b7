title: Linked files after a rewind
subjects: [Restored the code]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/rewind` leaves symlinked and hard-linked files as they are, and says `Restored the code, but skipped
      N files`.
    conditions: With the sandbox on, it can skip other files too.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#symlinked-and-hard-linked-paths-not-restored
        terms: [symlink or hard link, skipped N files]
      - kind: changelog
        release: "2.1.326"
        terms: [/rewind, skipped, sandbox is on]
      - kind: experiment
        name: rewind-linked-file
        outcome: plain restored, says skipped
        not_run: No run had the sandbox on.
