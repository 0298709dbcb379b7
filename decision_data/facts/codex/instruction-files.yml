title: Instruction files
subjects: [AGENTS.md, AGENTS.override.md]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: >-
      When a session starts, Codex reads `AGENTS.md` from `~/.codex` and from each folder between the
      project root and the working folder.
    conditions: An `AGENTS.override.md` takes the place of the `AGENTS.md` beside it.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/agents-md#how-codex-discovers-guidance
        terms: [Codex home directory, "~/.codex", AGENTS.override.md]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/agents-md#how-codex-discovers-guidance
        terms: [project root, walks down, current working directory]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: experiment
        name: instruction-folders
        outcome: home, root, between, working; override replaces
