title: Options that a resume does not restore
subjects: [flags you launched with, not being restored when resuming, not restoring the permission mode]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A resumed session forgets `--add-dir`, `--mcp-config`, `--plugin-dir` and `--settings`, and does not
      return to bypass mode.
    changes:
      - release: "2.1.292"
        text: Before 2.1.292, plan mode could be lost too.
        advice: On an older release, check the mode after you resume.
      - release: "2.1.317"
        text: Since 2.1.317, the resume command shown at exit repeats the flags that you started with.
        advice: Resume with the command that is shown at exit.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#flags-to-pass-again-when-you-resume
        terms: [pass flags, doesn't restore them]
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#permission-mode-on-resume
        terms: [bypassPermissions, new session would start in]
      - kind: changelog
        release: "2.1.292"
        terms: [plan mode not being restored]
      - kind: changelog
        release: "2.1.317"
        terms: [repeat the flags you launched with]
