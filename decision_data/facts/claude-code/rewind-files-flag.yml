title: Restoring files from a script
subjects: [rewind-files]
statements:
  - seen: "2.1.347"
    recorded: 2027-01-02
    text: >-
      `claude -p --resume SESSION --rewind-files CHECKPOINT` restores the files of a checkpoint without
      opening the session.
    conditions: It needs `CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING=true`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/file-checkpointing
        terms: ["--rewind-files", does not appear in]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/file-checkpointing
        terms: [CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING, the bare CLI never sets it]
      - kind: changelog
        release: "2.1.347"
        terms: ["--rewind-files", exits with status 1]
      - kind: experiment
        name: headless-rewind
        outcome: only with the variable
