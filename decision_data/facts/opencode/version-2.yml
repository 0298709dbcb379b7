title: How OpenCode 2 differs
subjects: [OpenCode 2]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      OpenCode 2 has new interfaces for plugins and the server, and a new file for the terminal's
      settings. It is meant to read the other settings of OpenCode 1, and calls the compaction reserve
      `buffer`.
    evidence:
      - kind: docs
        url: https://opencode.ai/docs/migrate-v1#breaking-changes
        terms: [new plugin API]
        note: An undated copy.
      - kind: docs
        url: https://opencode.ai/docs/migrate-v1#breaking-changes
        terms: [intended to remain compatible]
      - kind: docs
        url: https://opencode.ai/docs/migrate-v1#compaction
        terms: [gives the reserve a clearer name]
