title: What a forced restart loses
subjects: [crash or kill, turns after a crash, after being killed]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      If Claude Code freezes and you have to close it, the conversation is still saved, and `claude
      --resume` reopens it.
    changes:
      - release: "2.1.336"
        text: >-
          Before 2.1.336, the last messages could be missing after a crash or kill, for example with
          telemetry off.
        advice: Update. After a crash, check that the last messages are there before you go on.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/troubleshooting#command-hangs-or-freezes
        terms: [Restarting, lose your conversation]
      - kind: changelog
        release: "2.1.336"
        terms: [missing its last messages after a crash or kill]
      - kind: experiment
        name: kill-then-resume
        outcome: whole
