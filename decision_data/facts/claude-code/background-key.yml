title: Moving a command to the background
subjects: [Ctrl+B]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Ctrl+B moves a running shell command or subagent to the background. In tmux, press it twice.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#general-controls
        terms: [Ctrl+B, Background running tasks]
      - kind: experiment
        name: job-to-background
        outcome: "ctrl+b, timeout"
        not_run: Ctrl+B was not tried on a subagent, nor in tmux.
