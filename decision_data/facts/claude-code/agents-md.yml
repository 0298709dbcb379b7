title: Whether Claude Code reads `AGENTS.md`
subjects: [AGENTS.md]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Claude Code did not read `AGENTS.md` unless `CLAUDE.md` imported it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/memory#agents-md
        terms: [reads CLAUDE.md, not AGENTS.md]
  - since: "2.1.277"
    recorded: 2027-01-02
    text: In a project with no `CLAUDE.md`, Claude Code reads `AGENTS.md` instead.
    conditions: At launch this did not cover Bedrock, Vertex or Foundry.
    advice: >-
      If you have both files, import one from the other with `@AGENTS.md`, or choose under Project instructions
      in `/config`.
    contradicts: Claude Code never reads `AGENTS.md`.
    evidence:
      - kind: changelog
        release: "2.1.277"
        terms: [AGENTS.md support, no CLAUDE.md]
      - kind: experiment
        name: agents-file
        outcome: only alone
