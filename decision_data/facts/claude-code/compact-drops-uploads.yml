title: Uploads and saved tool results after compaction
subjects: [re-attached]
statements:
  - seen: "2.1.332"
    recorded: 2027-01-02
    text: Uploads, downloads and saved tool results could be attached again after compaction.
    evidence:
      - kind: changelog
        release: "2.1.333"
        terms: [uploaded files, no longer re-attached]
        note: Known from the entry that changed it.
  - since: "2.1.333"
    recorded: 2027-01-02
    text: >-
      Compaction does not attach uploads, downloads or saved tool results again. The agent can still read
      them when it needs to.
    advice: If the next step depends on such a file, name it in the focus or in your next message.
    evidence:
      - kind: changelog
        release: "2.1.333"
        terms: [uploaded files, no longer re-attached]
