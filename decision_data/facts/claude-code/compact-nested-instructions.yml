title: Nested `CLAUDE.md` files and path rules after compaction
subjects: [nested CLAUDE.md, path-scoped]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      After compaction, a `CLAUDE.md` in a subfolder or a rule with `paths:` may be missing until the
      agent next reads a file that it covers.
    conditions: >-
      In our tests both were missing once eight newer files had been read. With no other file read, a nested
      `CLAUDE.md` came back at once.
    contradicts: Folder rules are gone for good after a compaction.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Nested CLAUDE.md in subdirectories, on demand]
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Rules with, frontmatter, on demand]
      - kind: experiment
        name: older-rules-after-compact
        outcome: "nested: on next read; path rule: on next read"
      - kind: experiment
        name: nested-instructions-after-compact
        outcome: sent
