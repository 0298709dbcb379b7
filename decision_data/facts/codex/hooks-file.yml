title: Where hooks are set up
subjects: [hooks.json]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Codex reads hooks from `~/.codex/hooks.json`, and from `.codex/hooks.json` in a project that you
      trust. Their commands run in the session's folder.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#where-codex-looks-for-hooks
        terms: [~/.codex/hooks.json]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#where-codex-looks-for-hooks
        terms: [Project-local hooks, trusted]
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#config-shape
        terms: [session cwd, working directory]
