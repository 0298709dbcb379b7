title: Installing a plugin from a folder
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      `codex plugin marketplace add FOLDER` and `codex plugin add` install a plugin with its skills and
      hooks, from a marketplace that was written for Claude Code.
    evidence:
      - kind: experiment
        name: plugin-install
        outcome: works
