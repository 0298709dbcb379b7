title: Files that come back after compaction
subjects: [re-attached, Referenced file]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      After compaction, up to {value} of the files that the agent had read or edited were read again, the
      most recently modified first.
    value: 5
    conditions: A file over 5,000 tokens came back as its path only.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Files Claude read or edited, up to five]
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: ["5,000 tokens", Referenced file]
      - kind: experiment
        name: files-after-compact
        outcome: sent
  - since: "2.1.345"
    recorded: 2027-01-02
    text: >-
      In our test, a small file that the agent had read came back after compaction as its path only. The
      model had to read it again to see the content.
    conditions: >-
      That was one file, read and not edited, with telemetry off. Your account may still get the content.
    advice: After a compaction, name the files that the next step needs and ask for them to be read.
    contradicts: Compaction puts the contents of your five most recent files back into the context.
    evidence:
      - kind: experiment
        name: files-after-compact
        outcome: path-only
        note: The release notes do not mention the change, and our copy of the docs is older.
