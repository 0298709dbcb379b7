title: Where hooks are set up
subjects: [disableAllHooks, project hooks, user hooks]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Hooks in `~/.claude/settings.json` run in every project of yours, and those in
      `.claude/settings.json` in that project alone.
    changes:
      - release: "2.1.353"
        text: >-
          Since 2.1.353, `disableAllHooks` in your user settings wins over the project's
          `.claude/settings.json`.
        advice: If a project's hooks have stopped, look for `disableAllHooks` in your user settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#hook-locations
        terms: [~/.claude/settings.json, All your projects]
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#hook-locations
        terms: [.claude/settings.json, Single project, committed]
      - kind: changelog
        release: "2.1.353"
        terms: [disableAllHooks, in user settings to win over]
