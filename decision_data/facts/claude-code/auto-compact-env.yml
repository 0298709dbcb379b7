title: The environment variable for the auto-compact window
subjects: [CLAUDE_CODE_AUTO_COMPACT_WINDOW]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_CODE_AUTO_COMPACT_WINDOW` overrode `/autocompact`, the flag and the setting. It took only
      a plain number, and `200k` silently gave a 100K window.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#set-the-auto-compact-window
        terms: [takes precedence over the command]
      - kind: changelog
        release: "2.1.304"
        terms: [CLAUDE_CODE_AUTO_COMPACT_WINDOW=200k, 100K window]
  - since: "2.1.304"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_CODE_AUTO_COMPACT_WINDOW` overrides `/autocompact`, the flag and the setting. It takes a
      plain number or a size such as `200k`.
    advice: >-
      If you had set it to a value such as `200k`, check the window: it now means what it says.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#set-the-auto-compact-window
        terms: [takes precedence over the command]
      - kind: changelog
        release: "2.1.304"
        terms: [CLAUDE_CODE_AUTO_COMPACT_WINDOW, suffixes]
      - kind: experiment
        name: auto-compact-variable
        outcome: "200000, 200k"
