title: The root `CLAUDE.md` after compaction
subjects: [stale MEMORY.md, root CLAUDE.md, project CLAUDE.md]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      After compaction, the root `CLAUDE.md`, rules without a path scope and auto memory are read from
      disk again.
    changes:
      - release: "2.1.311"
        text: >-
          Before 2.1.311, automatic compaction could bring back an old copy of a file edited during the
          session.
        advice: Update. On an older release, start a new session after you edit `CLAUDE.md`.
    contradicts: Compaction summarises your `CLAUDE.md` away.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Project-root CLAUDE.md and unscoped rules, from disk]
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Auto memory, from disk]
      - kind: changelog
        release: "2.1.311"
        terms: [stale MEMORY.md, automatic compaction]
      - kind: experiment
        name: instructions-after-compact
        outcome: sent
      - kind: experiment
        name: instruction-edits-after-compact
        outcome: "by hand: root, rule, memory; automatic: root, rule, memory"
